import type { EntryCheck, EntryRules } from '../../arena/entry-rules';
import { at, best } from '../../core/lists';
import { counted, listed, listedBriefly, withCommas } from '../words';

/** All that is settled before a league's first match. */
export interface LeagueRules extends EntryRules {
  readonly playoff?: number;
}

export function describeRules({ size, budget, playoff }: LeagueRules): string {
  const limits = [
    size && `at most ${counted(size, 'fighter')}`,
    budget && `a budget of ${withCommas(budget)}`,
  ].filter((limit) => typeof limit === 'string');
  const entry = limits.length > 0 ? `A team has ${listed(limits)}.` : 'Any team may enter.';
  return `${entry} ${playoff ? `The first ${playoff} go to the playoffs.` : 'There are no playoffs.'}`;
}

/** Each fighter's type with its cost, in the order of the lineup. */
export function costsText({ entries, costs }: EntryCheck): string {
  return entries.map(({ species }, place) => `${species.name} ${withCommas(at(costs, place))}`).join(', ');
}

export function describeCost(team: EntryCheck): string {
  return `${team.name} costs ${withCommas(team.cost)}: ${costsText(team)}.`;
}

/** How a team breaks the rules, without its name. */
export function breachText(
  { entries, costs, cost, broken }: EntryCheck,
  { size = 0, budget = 0 }: EntryRules,
): string {
  const dearest = best([...costs.keys()], (place) => at(costs, place));
  const blamed =
    at(costs, dearest) > budget
      ? ` (${at(entries, dearest).species.name} alone is ${withCommas(at(costs, dearest))})`
      : '';
  const breaches = {
    size: `has ${counted(entries.length, 'fighter')}, past the limit of ${withCommas(size)}`,
    budget: `costs ${withCommas(cost)}, past the budget of ${withCommas(budget)}${blamed}`,
  };
  return broken.map((rule) => breaches[rule]).join(', and ');
}

export function describeBreaches(teams: readonly EntryCheck[], rules: EntryRules): string[] {
  return teams
    .filter(({ broken }) => broken.length > 0)
    .map((team) => `${team.name} ${breachText(team, rules)}.`);
}

/** A sentence that names the teams that break a rule, if any do. */
export function describeBarred(teams: readonly EntryCheck[]): string[] {
  const names = teams.filter(({ broken }) => broken.length > 0).map(({ name }) => name);
  return names.length > 0
    ? [`${listedBriefly(names)} ${names.length > 1 ? 'break' : 'breaks'} the rules.`]
    : [];
}

/** Why these playoffs can't be had, if they can't. */
export function whyNoPlayoffs(teams: number, { playoff = 0 }: LeagueRules): string | undefined {
  return playoff > teams ? `playoffs of ${playoff} need as many teams, and there are ${teams}` : undefined;
}
