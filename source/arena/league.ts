import { at, sum, times } from '../core/lists';
import { type Both, both, type Matchup, rivalOf, type Squad, type Team, TEAMS } from './species';
import { type MatchResult, playThrough, type Tournament } from './tournament';

/** A match to be played. `a` and `b` are places in the league's list of teams. */
export interface Fixture extends Both<number> {
  /** Days count from 1. No team plays twice on one day. */
  readonly day: number;
  /** In the playoffs, how many teams are still in: 2 for the final. Such a match doesn't count for the table. */
  readonly stage?: number;
}

/** Each against each: one seat stays, and the others turn round it. With an odd number, one seat is empty. */
export function scheduleFor(teams: number): Fixture[] {
  const days = teams - 1 + (teams % 2);
  return times(days, (day) =>
    times((days + 1) / 2, (pair) => {
      const seats = [(day + pair) % days, pair === 0 ? days : (day + days - pair) % days];
      return { day: day + 1, a: Math.min(...seats), b: Math.max(...seats) };
    }),
  )
    .flat()
    .filter(({ b }) => b < teams);
}

export interface League {
  readonly seed: string;
  readonly squads: readonly Squad[];
  /** How many of the first teams go on to playoffs, if there are any. */
  readonly playoff?: number;
  /** Each against each, and then the playoffs as far as their teams are known. */
  readonly fixtures: readonly Fixture[];
  /** The results so far, in the order of the fixtures. */
  readonly results: readonly MatchResult[];
}

/** The number of matches before any playoffs. */
export function seasonLength({ squads }: Pick<League, 'squads'>): number {
  return (squads.length * (squads.length - 1)) / 2;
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

export const LEAGUE_POINTS = { won: 2, drawn: 1, lost: 0 };

/** What decides between two teams, in this order. If none does, the one that was entered first is ahead. */
const RANKED_BY = ['points', 'headToHead', 'difference'] as const;

/** A match as one of its teams saw it. */
export interface Appearance {
  /** The match's place among the fixtures. */
  readonly index: number;
  readonly side: Team;
  readonly rival: number;
  /** Missing until the match is played. */
  readonly outcome?: keyof typeof LEAGUE_POINTS;
  /** The team's fighters that were left, less the rival's. */
  readonly difference: number;
}

export interface Standing {
  /** The team's place in the league's list of teams. */
  readonly team: number;
  readonly played: readonly Appearance[];
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly points: number;
  /** The team's points from the matches against the teams that are level with it. */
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
  const season = { ...league, fixtures: league.fixtures.filter(({ stage }) => !stage) };
  const records = appearancesIn(season).map((matches) => matches.filter(({ outcome }) => outcome));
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
