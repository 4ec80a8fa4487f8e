import { Box } from 'ink';
import type { ReactElement } from 'react';
import { verdictOf } from '../../../arena/tournament';
import { times } from '../../../core/lists';
import { latestState } from '../../../storage/tournament-game';
import { describeLosers, describePoints, describeVerdict } from '../../../text/arena/rounds';
import { describeTurningPoint } from '../../../text/arena/turning-point';
import { TOURNAMENT_RULES } from '../../../text/arena/rules';
import { useMenu } from '../../components/menu';
import { inside, Pane } from '../../components/pane';
import { Screen, useBody } from '../../components/screen';
import { chanceChart, progressBar } from '../../draw/gauges';
import { type Line, paragraphs, span } from '../../draw/line';
import type { Watch } from '../../store/state';
import { actions } from '../../store/store';
import type { Trend } from './trend';

interface Props {
  readonly watch: Watch;
  readonly trend: Trend;
  readonly showRounds: () => void;
}

const SUMMARY_HEIGHT = 6;
const MENU_WIDTH = 24;

export function ResultScreen({ watch, trend, showRounds }: Props): ReactElement {
  const body = useBody();
  const { seed, teams, start, rounds } = watch;
  const last = latestState(watch);
  const verdict = verdictOf(last);
  const menu = useMenu(
    [
      {
        label: 'Loser pile',
        open: () =>
          actions.showSheet({
            title: 'The loser pile, last loser first',
            messages: describeLosers(last).map((text) => ({ text })),
          }),
      },
      { label: 'Play again', open: () => actions.newTournament(teams) },
      { label: 'New teams', open: () => actions.setUp() },
      { label: 'Read the rounds', open: showRounds },
      { label: 'Replay', open: () => actions.watchTournament({ seed, teams, start, rounds }) },
      { label: 'Main menu', open: actions.home },
    ],
    MENU_WIDTH - 4,
  );

  const odds = times(rounds.length + 1, (played) => trend.get(played));
  const known = odds.filter((each) => each !== undefined);
  const turn: Line[] =
    known.length === odds.length
      ? paragraphs([describeTurningPoint(rounds, known)], inside(body).width)
      : [progressBar('Working out the odds', known.length / odds.length, 30)];
  const chart = { width: body.width - MENU_WIDTH, height: body.height - SUMMARY_HEIGHT };
  const { width, height } = inside(chart);
  const axis = span(`      start${`round ${rounds.length}`.padStart(width - 11)}`, 'quiet');
  return (
    <Screen
      title="Tournament · Result"
      status={`Seed ${seed}`}
      about={TOURNAMENT_RULES}
      bindings={menu.bindings}
    >
      <Pane
        title="Result"
        width={body.width}
        height={SUMMARY_HEIGHT}
        lines={[
          [span(describeVerdict(last), verdict === 'draw' ? 'bright' : verdict === 'a' ? 'accent' : 'odd')],
          [describePoints(last)],
          ...turn,
        ]}
      />
      <Box>
        <Pane
          title="Team A's chance, round by round"
          {...chart}
          lines={[
            ...chanceChart(
              odds.map((each) => each?.a),
              width,
              height - 1,
            ),
            [axis],
          ]}
        />
        <Pane title="What next?" width={MENU_WIDTH} height={chart.height}>
          {menu.element}
        </Pane>
      </Box>
    </Screen>
  );
}
