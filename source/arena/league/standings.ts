import { at, sum } from '../../core/lists';
import { rivalOf, type Team, TEAMS } from '../species';
import type { League } from './league';

export const LEAGUE_POINTS = { won: 2, drawn: 1, lost: 0 };

/** What decides between two teams, in this order. If none does, the one that was entered first is ahead. */
const RANKED_BY = ['points', 'headToHead', 'difference'] as const;

/** A match as one of its teams saw it. */
export interface Appearance {
  /** The match's place among the fixtures. */
  readonly index: number;
  readonly side: Team;
  readonly rival: number;
  /** None before it is played. */
  readonly outcome?: keyof typeof LEAGUE_POINTS;
  /** Its fighters that were left, less the rival's. */
  readonly difference: number;
}

export interface Standing {
  /** Its place in the league's list of teams. */
  readonly team: number;
  readonly played: readonly Appearance[];
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly points: number;
  /** Its points from the matches against the teams that are level with it. */
  readonly headToHead: number;
  readonly difference: number;
}

/** For each team its matches, played or not. */
export function appearancesIn({ squads, fixtures, results }: Omit<League, 'seed'>): Appearance[][] {
  const all = squads.map((): Appearance[] => []);
  fixtures.forEach((fixture, index) => {
    const result = results[index];
    for (const side of TEAMS) {
      at(all, fixture[side]).push({
        index,
        side,
        rival: fixture[rivalOf(side)],
        outcome: result && (result.winner === 'draw' ? 'drawn' : result.winner === side ? 'won' : 'lost'),
        difference: result ? result.left[side] - result.left[rivalOf(side)] : 0,
      });
    }
  });
  return all;
}

function pointsFrom(matches: readonly Appearance[]): number {
  return sum(matches, ({ outcome }) => (outcome ? LEAGUE_POINTS[outcome] : 0));
}

/** The table, best first. */
export function standingsOf(league: League): Standing[] {
  const records = appearancesIn(league).map((matches) => matches.filter(({ outcome }) => outcome));
  const totals = records.map(pointsFrom);
  const standings = records.map((played, team): Standing => {
    const count = (wanted: Appearance['outcome']): number =>
      sum(played, ({ outcome }) => Number(outcome === wanted));
    return {
      team,
      played,
      won: count('won'),
      drawn: count('drawn'),
      lost: count('lost'),
      points: at(totals, team),
      headToHead: pointsFrom(played.filter(({ rival }) => totals[rival] === totals[team])),
      difference: sum(played, ({ difference }) => difference),
    };
  });
  return standings.sort((one, other) => {
    const decider = deciderBetween(one, other);
    return decider ? other[decider] - one[decider] : one.team - other.team;
  });
}

export function deciderBetween(one: Standing, other: Standing): (typeof RANKED_BY)[number] | undefined {
  return RANKED_BY.find((measure) => one[measure] !== other[measure]);
}
