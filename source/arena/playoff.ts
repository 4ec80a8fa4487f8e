import { at } from '../core/lists';
import { type Fixture, isDecided, type League, seasonLength, standingsOf } from './league';
import type { Team } from './species';
import type { MatchResult } from './tournament';

export const PLAYOFF_SIZES = [2, 4, 8] as const;
export const FINAL = 2;

/** Places in the table, from 0, down the first round of the bracket. The first two can meet only in the final. */
function seeding(size: number): number[] {
  return size === 1 ? [0] : seeding(size / 2).flatMap((place) => [place, size - 1 - place]);
}

/** Side `a` is the team that is higher in the table, and a draw is enough for it. */
export function sideThrough({ winner }: MatchResult): Team {
  return winner === 'b' ? 'b' : 'a';
}

export interface Bracket {
  /** The first round's teams from the top down, and then the winner of each match. Match N is between 2N and 2N + 1. */
  readonly teams: readonly number[];
  readonly fixtures: readonly Fixture[];
}

/** The playoffs as far as they are known, which is not at all until the table is complete. */
export function bracketOf(league: League): Bracket {
  const { playoff, results } = league;
  const season = seasonLength(league);
  if (!playoff || results.length < season) return { teams: [], fixtures: [] };
  const ranked = standingsOf(league).map(({ team }) => team);
  const teams = seeding(playoff).map((place) => at(ranked, place));
  const fixtures: Fixture[] = [];
  for (let match = 0; 2 * match + 1 < teams.length; match++) {
    const pair = ranked.filter((team) => team === teams[2 * match] || team === teams[2 * match + 1]);
    const stage = 2 ** Math.ceil(Math.log2(playoff - match));
    const day = at(league.fixtures, season - 1).day + 1 + Math.log2(playoff / stage);
    const fixture = { day, stage, a: at(pair, 0), b: at(pair, 1) };
    const result = results[season + match];
    fixtures.push(fixture);
    if (result) teams.push(fixture[sideThrough(result)]);
  }
  return { teams, fixtures };
}

/** The number of all the matches, with those whose teams are not yet known. */
export function matchCount(league: Pick<League, 'squads' | 'playoff'>): number {
  return seasonLength(league) + (league.playoff ?? 1) - 1;
}

/** The winner of the final or, without playoffs, the first in the table. There is none until the end. */
export function championOf(league: League): number | undefined {
  if (!isDecided(league)) return undefined;
  return bracketOf(league).teams.at(-1) ?? at(standingsOf(league), 0).team;
}
