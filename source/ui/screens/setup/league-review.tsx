import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { at } from '../../../core/lists';
import { league, type LeagueSetup } from '../../../games/league/game';
import { describeExactness, expectedText, outlookOf } from '../../../text/league/table';
import { WaitingScreen } from '../../components/waiting';
import { progressBar } from '../../graphics/gauges';
import { fit, type Line, paragraphs, span } from '../../graphics/line';
import { useTask } from '../../kit/tasks';
import { actions, useGame } from '../../store/store';
import { ReviewStep } from './review-step';

const FAVOURITES = 4;

export function LeagueReview({ quit }: { readonly quit: () => void }): ReactElement {
  const { squads, startsAtOnce = false } = useGame((state) => state.enrolment);
  const [isStarting, setStarting] = useState(startsAtOnce);
  const { result: odds, done } = useTask(
    'forecast',
    useMemo(() => ({ squads }), [squads]),
  );
  useEffect(() => {
    if (!isStarting || !odds) return;
    const setup: LeagueSetup = { seed: actions.spendSeed(), squads, odds };
    actions.newGame(league, setup);
  }, [isStarting, odds, squads]);

  if (isStarting) {
    return (
      <WaitingScreen
        title="League"
        about="The odds of all matches are worked out first, so that the table can show who beats them."
        label="Working out the odds"
        done={done}
        cancel={() => setStarting(false)}
      />
    );
  }
  const outlook = odds && outlookOf(squads, odds);
  const favourites = (width: number): Line[] => {
    if (!outlook) return [progressBar('Working out the odds', done, 20)];
    const rows = outlook
      .toSorted((one, other) => other.expected.points - one.expected.points)
      .slice(0, FAVOURITES);
    return [
      ...rows.map(({ name, expected }, place): Line => [
        span(`${place + 1}. `, 'quiet'),
        fit(name, 20),
        `${expectedText(expected).padStart(6)} points expected`,
      ]),
      ...paragraphs([describeExactness(outlook)], width, 'quiet'),
    ];
  };
  return (
    <ReviewStep
      items={[{ label: 'Start', open: () => setStarting(true) }]}
      odds={favourites}
      noteOf={(team) => outlook && `expects ${expectedText(at(outlook, team).expected)}`}
      quit={quit}
    />
  );
}
