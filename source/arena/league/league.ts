import { at } from '../../core/lists';
import { latestState, playThrough, type Tournament } from '../progress';
import { both, type Both, type Matchup, type Squad } from '../species';
import { type Verdict, verdictOf } from '../tournament';
import type { Fixture } from './schedule';

export interface MatchResult {
  readonly winner: Verdict;
  /** The fighters that each side had left. */
  readonly left: Both<number>;
}

export interface League {
  readonly seed: string;
  readonly squads: readonly Squad[];
  readonly fixtures: readonly Fixture[];
  /** Those of the first fixtures. */
  readonly results: readonly MatchResult[];
}

export function isDecided({ fixtures, results }: League): boolean {
  return results.length === fixtures.length;
}

export function matchupOf(squads: readonly Squad[], sides: Both<number>): Required<Matchup> {
  return {
    teams: both((team) => at(squads, sides[team]).entries),
    names: both((team) => at(squads, sides[team]).name),
  };
}

/** An ordinary tournament with a seed of its own, so it goes the same way whenever it is played or watched. */
export function playMatch({ seed, squads, fixtures }: League, index: number): Tournament {
  return playThrough(matchupOf(squads, at(fixtures, index)), `${seed}/${index + 1}`);
}

export function resultOf(match: Tournament): MatchResult {
  const last = latestState(match);
  return { winner: verdictOf(last) ?? 'draw', left: both((team) => last.lineups[team].size) };
}
