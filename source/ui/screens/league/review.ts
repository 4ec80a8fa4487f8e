import { useMemo } from 'react';
import type { EntryCheck } from '../../../arena/entry-rules';
import { at } from '../../../core/lists';
import { checkEntries, knownForecasts, noteCosts, withoutCost } from '../../../flows/league';
import type { TeamSetup } from '../../../flows/teams';
import { costsText, describeBarred, describeRules } from '../../../text/league/entry';
import { describeExactness, expectedText, outlookOf } from '../../../text/league/table';
import { withCommas } from '../../../text/words';
import { progressBar } from '../../graphics/gauges';
import { fit, type Line, paragraphs, span, widest } from '../../graphics/line';
import { useBody } from '../../kit/display';
import { useTask } from '../../kit/tasks';
import { useAppStore } from '../../store/store';

export interface LeagueReview {
  /** The rules, who breaks them, and how far the odds have come. */
  readonly summary: (width: number) => Line[];
  /** The headings, and a line for each team. */
  readonly table: readonly Line[];
  readonly noteOf: (team: number) => string;
}

const WAITING = '…';
const FAULTS = { size: 'Too many fighters.', budget: 'Over budget.' };

/** What each team costs and can expect, as far as that has been worked out. There is none for a tournament. */
export function useLeagueReview({ isLeague, squads, rules }: TeamSetup): LeagueReview | undefined {
  const { width } = useBody();
  // The start does the same work behind its own progress bar.
  const isIdle = !useAppStore(({ trail }) => trail.at(-1)?.kind === 'work') && isLeague;
  const species = useMemo(() => (isIdle ? withoutCost(squads) : []), [isIdle, squads]);
  const costs = useTask('entryCosts', species.length > 0 ? species : undefined, (all) =>
    noteCosts(species, all),
  );
  const hasCosts = withoutCost(squads).length === 0;
  const odds = knownForecasts.get(squads);
  const forecast = useTask(
    'forecast',
    useMemo(() => (isIdle && !odds ? { squads } : undefined), [isIdle, odds, squads]),
    (result) => knownForecasts.set(squads, result),
  );
  if (!isLeague) return undefined;

  const checks = checkEntries(squads, hasCosts ? rules : { size: rules.size });
  const outlook = odds && outlookOf(squads, odds);
  const costOf = ({ cost }: EntryCheck): string => (hasCosts ? withCommas(cost) : WAITING);
  const expectedOf = (team: number): string => (outlook ? expectedText(at(outlook, team).expected) : WAITING);
  const nameWidth = Math.min(width >> 2, widest(['Team', ...squads.map(({ name }) => name)]));
  const costWidth = widest(['Cost', ...checks.map(costOf)]) + 2;
  const columns = (name: string, size: string, cost: string, expected: string): string =>
    `${fit(name, nameWidth)}${size.padStart(6)}${cost.padStart(costWidth)}${expected.padStart(9)}  `;
  const row = (check: EntryCheck, team: number): Line => {
    const numbers = columns(check.name, String(check.entries.length), costOf(check), expectedOf(team));
    const faults = check.broken.map((rule) => `${FAULTS[rule]} `).join('');
    return [
      span(numbers + faults, faults ? 'bad' : undefined),
      span(hasCosts ? costsText(check) : '', 'quiet'),
    ];
  };
  return {
    summary: (width) => [
      ...paragraphs([describeRules(rules)], width),
      ...paragraphs(describeBarred(checks), width, 'bad'),
      ...(hasCosts && outlook
        ? paragraphs([describeExactness(outlook)], width, 'quiet')
        : [progressBar(hasCosts ? 'Odds' : 'Costs', hasCosts ? forecast.done : costs.done, 20)]),
    ],
    table: [
      [span(`${columns('Team', 'Size', 'Cost', 'Expects')}Fighters and their costs`, 'quiet')],
      ...checks.map(row),
    ],
    noteOf: (team) => `cost ${costOf(at(checks, team))} · expects ${expectedOf(team)}`,
  };
}
