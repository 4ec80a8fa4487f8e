import { type ReactElement, useMemo, useState } from 'react';
import type { Teams } from '../../../arena/species';
import { LIMITS } from '../../../core/limits';
import { at } from '../../../core/lists';
import { freshSeed } from '../../../storage/seeds';
import { describeAdvice, describeMethod, describeOdds } from '../../../text/odds';
import { TOURNAMENT_RULES } from '../../../text/arena/rules';
import { useMenu } from '../../components/menu';
import { inside, Pane } from '../../components/pane';
import { Screen, useBody } from '../../components/screen';
import { useTask } from '../../components/tasks';
import { chanceBar, progressBar } from '../../draw/gauges';
import { type Line, span } from '../../draw/line';
import { actions, useGame } from '../../store/store';
import { TeamPanes } from './team-panes';

interface Props {
  readonly teams: Teams;
  readonly findFairMatch: (size: number) => void;
  readonly quit: () => void;
}

const ODDS_HEIGHT = 5;
const MENU_HEIGHT = 5;

export function ReviewStep({ teams, findFairMatch, quit }: Props): ReactElement {
  const body = useBody();
  const { width } = inside(body);
  const enrolment = useGame((state) => state.enrolment);
  const [toAdvise, setToAdvise] = useState<{ lineups: Teams }>();
  const [advice, setAdvice] = useState<{ text: string; teams: Teams }>();
  // eslint-disable-next-line react-hooks/exhaustive-deps -- `teams` is made anew from the enrolment on each render
  const question = useMemo(() => ({ cast: teams, lineups: teams, seed: 'odds', effort: 1 }), [enrolment]);
  const odds = useTask('odds', question);
  const advising = useTask('advise', toAdvise, (result) => {
    const advised = { ...teams, a: result.order.map((place) => at(teams.a, place)) };
    actions.enrol({ teams: advised });
    setAdvice({ text: describeAdvice(result), teams: advised });
    setToAdvise(undefined);
  });
  const menu = useMenu(
    [
      {
        label: 'Start',
        note: 'Watch the tournament',
        open() {
          actions.newTournament({ teams }, enrolment.seed);
          // Esc leads back here, and the next start should be another match.
          useGame.setState({ enrolment: { ...enrolment, seed: freshSeed() } });
        },
      },
      {
        label: 'Best order',
        note: 'Put Team A in its strongest order',
        open: () => setToAdvise({ lineups: teams }),
      },
      {
        label: 'Fair match',
        note: 'New random teams, evenly matched; Esc brings these back',
        open: () => findFairMatch(Math.min(teams.a.length, LIMITS.typedTeamSize)),
      },
    ],
    width,
  );
  const back = (): void => (toAdvise ? setToAdvise(undefined) : actions.unenrol());
  const remark: Line = toAdvise
    ? progressBar('Trying orders', advising.done, 30)
    : advice?.teams === teams
      ? [span(advice.text, 'good')]
      : [span(odds.result ? describeMethod(odds.result) : '', 'quiet')];

  return (
    <Screen
      title="Tournament · The teams"
      status={`Seed ${enrolment.seed}`}
      about={TOURNAMENT_RULES}
      bindings={{ ...menu.bindings, back, quit }}
      labels={{ back: toAdvise ? 'cancel' : 'back' }}
    >
      <TeamPanes width={body.width} height={body.height - ODDS_HEIGHT - MENU_HEIGHT} teams={teams} />
      <Pane
        title="Odds"
        width={body.width}
        height={ODDS_HEIGHT}
        lines={
          odds.result
            ? [chanceBar(odds.result, width), [describeOdds(odds.result)], remark]
            : [progressBar('Working out the odds', odds.done, 30), [], remark]
        }
      />
      <Pane title="" width={body.width} height={MENU_HEIGHT}>
        {menu.element}
      </Pane>
    </Screen>
  );
}
