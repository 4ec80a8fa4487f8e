import { at } from '../../core/lists';
import { type MatchResult, playThrough, type Tournament } from '../progress';
import { both, type Both, type Matchup, type Squad } from '../species';
import type { Fixture } from './schedule';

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
