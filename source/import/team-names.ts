import { matchupOf } from '../arena/league/league';
import { both, type Matchup, type Squad, type Team, TEAMS } from '../arena/species';
import { teamName } from '../text/arena/rounds';
import { simplified } from './values';

/** The side that a name such as `b` or `Team B` stands for. */
export function letterIn(name: string): Team | undefined {
  return TEAMS.find((letter) => [letter, `team${letter}`].includes(simplified(name)));
}

/** Two names with the same key are one team. */
export function teamKey(name: string): string {
  return letterIn(name) ?? name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
}

function stemOf(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{P}\p{M}\s]/gu, '')
    .replace(/s$/, '');
}

/** Whether they differ only in spaces, punctuation, accents or a last s, so that one may be a slip for the other. */
export function looksAlike(one: string, other: string): boolean {
  return stemOf(one) === stemOf(other);
}

/** Of two teams the first is Team A, unless they are called A and B. */
export function paired(squads: readonly Squad[]): Matchup {
  const places = both((team) => squads.findIndex(({ name }) => letterIn(name) === team));
  if (places.a < 0 || places.b < 0) return matchupOf(squads, { a: 0, b: 1 });
  return { teams: matchupOf(squads, places).teams };
}

export function squadsOf({ teams, names }: Matchup): Squad[] {
  return TEAMS.map((team) => ({ name: teamName(team, names), entries: teams[team] }));
}
