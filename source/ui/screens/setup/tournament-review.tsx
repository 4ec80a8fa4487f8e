import { type ReactElement, useMemo, useState } from 'react';
import { type Squad, type Team, TEAMS, type Teams } from '../../../arena/species';
import { LIMITS } from '../../../core/limits';
import { at } from '../../../core/lists';
import { paired, squadsOf } from '../../../import/teams';
import { teamName } from '../../../text/arena/rounds';
import { describeAdvice, describeMethod, describeOdds } from '../../../text/odds';
import { chanceBar, progressBar } from '../../graphics/gauges';
import { type Line, paragraphs } from '../../graphics/line';
import { useTask } from '../../kit/tasks';
import { actions, useGame } from '../../store/store';
import { ReviewStep } from './review-step';

interface Props {
  readonly findFairMatch: (size: number) => void;
  readonly quit: () => void;
}

export function TournamentReview({ findFairMatch, quit }: Props): ReactElement {
  const { squads } = useGame((state) => state.enrolment);
  const matchup = useMemo(() => paired(squads), [squads]);
  const { teams, names } = matchup;
  const odds = useTask(
    'odds',
    useMemo(() => ({ cast: teams, lineups: teams, seed: 'odds', effort: 1 }), [teams]),
  );
  const [question, setQuestion] = useState<{ lineups: Teams; team: Team }>();
  const [advice, setAdvice] = useState<{ text: string; squads: readonly Squad[] }>();
  // An edit makes the question moot.
  const toAdvise = question?.lineups === teams ? question : undefined;
  const advising = useTask('advise', toAdvise, (result) => {
    const team = toAdvise?.team ?? 'a';
    const order = result.order.map((place) => at(teams[team], place));
    const advised = squadsOf({ teams: { ...teams, [team]: order }, names });
    actions.enrol({ squads: advised });
    setAdvice({ text: describeAdvice(result, team), squads: advised });
    setQuestion(undefined);
  });

  const remark = (width: number): Line[] => {
    if (toAdvise) return [progressBar('Trying orders', advising.done, 20)];
    return advice?.squads === squads ? paragraphs([advice.text], width, 'good') : [];
  };
  return (
    <ReviewStep
      items={[
        { label: 'Start', open: () => actions.newTournament(matchup, actions.spendSeed()) },
        ...TEAMS.map((team) => ({
          label: `Best order: ${teamName(team, names)}`,
          open: () => setQuestion({ lineups: teams, team }),
        })),
        {
          label: 'Fair match, new teams',
          open: () => findFairMatch(Math.min(teams.a.length, LIMITS.typedTeamSize)),
        },
      ]}
      odds={(width) => [
        ...(odds.result
          ? [
              chanceBar(odds.result, width, names),
              ...paragraphs([`${describeOdds(odds.result, names)} ${describeMethod(odds.result)}`], width),
            ]
          : [progressBar('Working out the odds', odds.done, 20)]),
        ...remark(width),
      ]}
      cancel={toAdvise && (() => setQuestion(undefined))}
      quit={quit}
    />
  );
}
