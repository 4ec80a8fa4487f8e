import { Box } from 'ink';
import type { ReactElement } from 'react';
import { both } from '../../../arena/species';
import { latestState, verdictOf } from '../../../arena/tournament';
import { times } from '../../../core/lists';
import { TOURNAMENT_RULES } from '../../../text/arena/narrator';
import { describeLosers, describePoints, describeVerdict } from '../../../text/arena/rounds';
import { describeChampion, describeCourse } from '../../../text/arena/summary';
import { useMenu } from '../../components/menu';
import { progressBar } from '../../graphics/gauges';
import { endingIllustration, rowIllustration } from '../../graphics/illustrations';
import { type Line, paragraphs, span } from '../../graphics/line';
import { creatureSprite } from '../../graphics/sprites';
import { Lines } from '../../kit/lines';
import { inside, Pane } from '../../kit/pane';
import { useIllustration } from '../../kit/pictures';
import type { Viewing } from '../../store/state';
import { actions } from '../../store/store';
import { Screen, useBody } from '../screen';
import { showRounds } from './bouts';
import type { Trend } from './trend';
import { TrendPane } from './trend-pane';

/** The larger game that a match is part of. */
export interface ParentGame {
  readonly title: string;
  /** What the result's menu calls the way back to it. */
  readonly label: string;
  readonly leave: () => void;
}

interface Props {
  readonly host: ParentGame | undefined;
  readonly watch: Viewing;
  readonly trend: Trend;
  readonly replay: () => void;
}

const SUMMARY_LINES = 5;
/** As many as an illustration has room for at any size. */
const SHOWN_LOSERS = 6;
const MENU = { width: 24, height: 8 };

function summaryOf(watch: Viewing, trend: Trend, width: number): Line[] {
  const { start, rounds, names } = watch;
  const last = latestState(watch);
  const verdict = verdictOf(last) ?? 'draw';
  const odds = times(rounds.length + 1, (played) => trend.get(played)).filter((each) => each !== undefined);
  const why =
    odds.length > rounds.length
      ? paragraphs([describeCourse(verdict, rounds, odds, names)], width)
      : [progressBar('Working out the odds', odds.length / (rounds.length + 1), 30)];
  return [
    [span(describeVerdict(last, names), verdict === 'draw' ? 'bright' : verdict === 'a' ? 'accent' : 'odd')],
    ...paragraphs(
      [[describePoints(last, names), ...describeChampion(start, rounds, names)].join(' ')],
      width,
    ),
    ...why,
  ];
}

export function ResultScreen({ host, watch, trend, replay }: Props): ReactElement {
  const body = useBody();
  const { seed, teams, names, rounds } = watch;
  const last = latestState(watch);
  const showLosers = (): void =>
    actions.showSheet({
      title: 'The loser pile, last loser first',
      messages: describeLosers(last, names).map((text) => ({ text })),
      illustration: rowIllustration(
        'arena',
        [...last.losers].slice(0, SHOWN_LOSERS).map(({ creature }) => creatureSprite(creature.species)),
      ),
    });
  const menu = useMenu(
    [
      host !== undefined && { label: host.label, open: host.leave },
      { label: 'Loser pile', open: showLosers },
      !host && { label: 'Play again', open: () => actions.newTournament(watch) },
      !host && { label: 'New teams', open: () => actions.setUp() },
      { label: 'Read the rounds', open: () => showRounds(watch, false) },
      { label: 'Replay', open: replay },
      !host && { label: 'Main menu', open: actions.home },
    ],
    inside(MENU).width,
  );

  const summary = summaryOf(watch, trend, inside(body).width);
  const summaryHeight = Math.max(SUMMARY_LINES, summary.length) + 2;
  const survivors = both((team) =>
    [...last.lineups[team]].map(({ name, creature }) => ({ name, species: creature.species })),
  );
  const below = body.height - summaryHeight;
  const picture = useIllustration(endingIllustration(teams, survivors), {
    ...body,
    height: below - MENU.height,
  });
  const height = below - picture.length;
  return (
    <Screen
      title={`${host?.title ?? 'Tournament'} · Result`}
      status={`Seed ${seed}`}
      about={TOURNAMENT_RULES}
      bindings={{ ...menu.bindings, back: host?.leave }}
    >
      <Lines lines={picture} width={body.width} />
      <Pane title="Result" width={body.width} height={summaryHeight} lines={summary} />
      <Box>
        <TrendPane
          trend={trend}
          played={rounds.length}
          names={names}
          width={body.width - MENU.width}
          height={height}
        />
        <Pane title="What next?" width={MENU.width} height={height}>
          {menu.element}
        </Pane>
      </Box>
    </Screen>
  );
}
