import { Box } from 'ink';
import type { ReactElement } from 'react';
import { both } from '../../../arena/species';
import { latestState, verdictOf } from '../../../arena/tournament';
import { times } from '../../../core/lists';
import { endingItems, type FinishedGame, loserPile } from '../../../flows/play';
import { contestOf, teamsMenu } from '../../../flows/teams';
import { tournament } from '../../../games/tournament/game';
import { TOURNAMENT_RULES } from '../../../text/arena/narrator';
import { describePoints, describeVerdict } from '../../../text/arena/rounds';
import { describeChampion, describeCourse } from '../../../text/arena/summary';
import { progressBar } from '../../graphics/gauges';
import { endingIllustration } from '../../graphics/illustrations';
import { type Line, paragraphs, span } from '../../graphics/line';
import { useBody } from '../../kit/display';
import { Lines } from '../../kit/lines';
import { inside, Pane } from '../../kit/pane';
import { useIllustration } from '../../kit/pictures';
import { actions } from '../../store/store';
import { Screen } from '../screen';
import { useMenu } from '../steps';
import { showRounds, type WatchedMatch } from './match-log';
import { type Trend, TrendPane } from './trend';

/** The larger game that a match is part of. */
export interface ParentGame {
  readonly title: string;
  /** What the result's menu calls the way back to it. */
  readonly label: string;
  readonly leave: () => void;
  /** Hears that the match has been watched to its end. */
  readonly onResult?: () => void;
}

interface Props {
  readonly game: FinishedGame | ParentGame;
  readonly watch: WatchedMatch;
  readonly trend: Trend;
  readonly replay: () => void;
}

const SUMMARY_LINES = 5;
const MENU = { width: 24, height: 9 };

function summaryOf(watch: WatchedMatch, trend: Trend, width: number): Line[] {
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

export function ResultScreen({ game, watch, trend, replay }: Props): ReactElement {
  const body = useBody();
  const { seed, teams, names, rounds } = watch;
  const last = latestState(watch);
  const parent = 'leave' in game ? game : undefined;
  const more = [
    { label: 'Read the rounds', open: () => showRounds(watch, false) },
    { label: 'Replay', open: replay },
  ];
  const newTeams = { label: 'New teams', open: () => teamsMenu(contestOf(tournament)) };
  const menu = useMenu(
    'leave' in game
      ? [
          { label: game.label, open: game.leave },
          { label: 'Loser pile', open: () => loserPile(watch) },
          ...more,
        ]
      : endingItems(game, [newTeams, ...more]),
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
      title={`${parent?.title ?? 'Tournament'} · Result`}
      status={`Seed ${seed}`}
      about={TOURNAMENT_RULES}
      bindings={{ ...menu.bindings, back: parent?.leave ?? actions.home }}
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
