import { Queue, Stack } from '../core/containers';
import { type DiceState, SeededDice } from '../core/dice';
import { createCreature, type Creature } from './creature';
import { fightDuel } from './duel';
import { Commentary, gaugeOf, type RoundEvent } from './events';
import { both, type Both, type Condition, type Matchup, type Team, TEAMS, type Teams } from './species';

/** A fighter once the tournament has begun: on a side, and with its wounds. */
export interface TournamentFighter {
  readonly team: Team;
  readonly name: string;
  readonly creature: Creature;
}

export interface TournamentState {
  readonly round: number;
  readonly lineups: Both<Queue<TournamentFighter>>;
  readonly losers: Stack<TournamentFighter>;
  readonly points: Both<number>;
  readonly dice: DiceState;
}

/** What a round changed: enough to move a stored tournament on without fighting the duel again. */
export interface RoundChange {
  readonly survivor: { readonly team: Team; readonly condition: Condition } | null;
  readonly points: Both<number>;
  readonly dice: DiceState;
}

export interface Round {
  readonly state: TournamentState;
  readonly events: readonly RoundEvent[];
  readonly change: RoundChange;
}

export type Verdict = Team | 'draw';

const POINTS = { win: 2, loss: -1, tie: 1 };

export function startTournament(teams: Teams, seed: string): TournamentState {
  const lineups = both((team) =>
    Queue.of(teams[team].map(({ name, species }) => ({ team, name, creature: createCreature(species) }))),
  );
  const dice = SeededDice.from(seed).state;
  return { round: 0, lineups, losers: Stack.empty(), points: { a: 0, b: 0 }, dice };
}

/** The result once a lineup is empty, given how many fighters each team has left. */
export function verdictFor(leftInA: number, leftInB: number): Verdict | undefined {
  if (leftInA > 0) return leftInB > 0 ? undefined : 'a';
  return leftInB > 0 ? 'b' : 'draw';
}

export function verdictOf({ lineups }: TournamentState): Verdict | undefined {
  return verdictFor(lineups.a.size, lineups.b.size);
}

export function playRound(state: TournamentState): Round {
  const heads = headsOf(state);
  const dice = new SeededDice(state.dice);
  const commentary = new Commentary();
  const { fighters, survivor } = fightDuel(
    both((team) => heads[team].creature),
    dice,
    commentary.watch,
  );
  const round = state.round + 1;
  const events: RoundEvent[] = [
    {
      type: 'duel',
      round,
      fighters: both((team) => ({
        name: heads[team].name,
        species: fighters[team].species.name,
        type: fighters[team].species.id,
        gauge: gaugeOf(heads[team].creature),
      })),
    },
    ...commentary.events,
    {
      type: 'result',
      round,
      winner: survivor?.team ?? 'tie',
      recovered: survivor ? survivor.creature.strength - fighters[survivor.team].strength : 0,
      ...both((team) => ({
        name: heads[team].name,
        type: fighters[team].species.id,
        before: heads[team].creature.strength,
        after: fighters[team].strength,
      })),
    },
  ];
  const change: RoundChange = {
    survivor: survivor ? { team: survivor.team, condition: survivor.creature.condition } : null,
    points: both((team) => state.points[team] + pointsFor(team, survivor?.team)),
    dice: dice.state,
  };
  return { state: applyChange(state, change), events, change };
}

function applyChange(state: TournamentState, { survivor, points, dice }: RoundChange): TournamentState {
  const heads = headsOf(state);
  const lineups = both((team) => {
    const waiting = state.lineups[team].dequeue();
    if (survivor?.team !== team) return waiting;
    return waiting.enqueue({ ...heads[team], creature: heads[team].creature.in(survivor.condition) });
  });
  const beaten = TEAMS.filter((team) => team !== survivor?.team);
  const losers = beaten.reduce((pile, team) => pile.push(heads[team]), state.losers);
  return { round: state.round + 1, lineups, losers, points, dice };
}

function pointsFor(team: Team, winner: Team | undefined): number {
  if (!winner) return POINTS.tie;
  return winner === team ? POINTS.win : POINTS.loss;
}

export function headsOf(state: TournamentState): Both<TournamentFighter> {
  return both((team) => {
    const { head } = state.lineups[team];
    if (!head) throw new RangeError('The tournament is over');
    return head;
  });
}

/** A tournament as far as it has been played. */
export interface Tournament extends Matchup {
  readonly seed: string;
  readonly start: TournamentState;
  readonly rounds: readonly Round[];
}

export function latestState({ start, rounds }: Tournament): TournamentState {
  return rounds.at(-1)?.state ?? start;
}

/** A tournament from its start to its end. */
export function playThrough({ teams, names }: Matchup, seed: string): Tournament {
  const start = startTournament(teams, seed);
  const rounds: Round[] = [];
  for (let state = start; !verdictOf(state);) {
    const round = playRound(state);
    rounds.push(round);
    state = round.state;
  }
  return { seed, teams, names, start, rounds };
}

/** The tournament with stored rounds added, none of which is fought again. */
export function continued(tournament: Tournament, stored: readonly Omit<Round, 'state'>[]): Tournament {
  let state = latestState(tournament);
  const added = stored.map((round) => ({ ...round, state: (state = applyChange(state, round.change)) }));
  return { ...tournament, rounds: tournament.rounds.concat(added) };
}

export interface MatchResult {
  readonly winner: Verdict;
  /** The fighters that each side had left. */
  readonly left: Both<number>;
}

export function resultOf(tournament: Tournament): MatchResult {
  const last = latestState(tournament);
  const winner = verdictOf(last);
  if (!winner) throw new RangeError('The tournament is not over');
  return { winner, left: both((team) => last.lineups[team].size) };
}
