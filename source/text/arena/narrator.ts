import type { RoundEvent } from '../../arena/events';
import { latestState, type Tournament, verdictOf } from '../../arena/tournament';
import type { Frame } from '../../core/moment';
import type { Narrator } from '../narrator';
import {
  describeLosers,
  describePoints,
  describeRound,
  describeRoundResult,
  describeVerdict,
  everyBlow,
} from './rounds';

export const TOURNAMENT_RULES =
  'The heads of the two lineups duel. The winner recovers a little and goes to the back; the loser is out. A win is 2 points, a loss -1 and a tie 1 each. The team with fighters left wins.';

export const TOURNAMENT_IDEA = 'A winner goes to the back with its wounds, so the order decides a lot.';

export const DUEL_RULES =
  'Both fighters strike at once. A blow deals the attack roll, less the defense roll and the armor. At 0 strength a fighter falls.';

/** Nobody is asked anything during a tournament, so it is told in one piece. */
export const tournamentNarrator: Narrator<Frame<Tournament>, RoundEvent> = {
  idea: TOURNAMENT_IDEA,
  json: ({ frame }) => tournamentJson(frame.state),
  log: ({ events, frame }) => describeRound(events, frame.state.names),
  opening: ({ frame }) => report(frame.state),
  turn: ({ frame }) => report(frame.state),
  results: {
    opening: ({ frame }) => report(frame.state, describeRoundResult),
    turn: ({ frame }) => report(frame.state, describeRoundResult),
  },
  replay: ({ frame }) => [...report(frame.state), ...reportLosers(frame.state)],
};

export function reportLosers(tournament: Tournament): string[] {
  return ['The loser pile, last loser first:', ...describeLosers(latestState(tournament), tournament.names)];
}

export function report(tournament: Tournament, tell: typeof everyBlow = everyBlow): string[] {
  const last = latestState(tournament);
  const { seed, names } = tournament;
  const rounds = tournament.rounds.flatMap(({ events }) => tell(events, names));
  return [`Tournament. Seed: ${seed}`, ...rounds, describePoints(last, names), describeVerdict(last, names)];
}

/** The names here are promised to scripts. */
function tournamentJson(tournament: Tournament): object {
  const last = latestState(tournament);
  return {
    seed: tournament.seed,
    names: tournament.names,
    rounds: tournament.rounds
      .flatMap(({ events }) => events.filter((event) => event.type === 'result'))
      .map(({ round, winner, recovered, a, b }) => ({ round, winner, recovered, a, b })),
    points: last.points,
    winner: verdictOf(last) ?? null,
    losers: [...last.losers].map(({ team, name, creature }) => ({ team, name, type: creature.species.id })),
  };
}
