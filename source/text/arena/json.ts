import { type Round, type TournamentState, verdictOf } from '../../arena/tournament';

/** The shape that `tournament --json` promises. */
export function tournamentJson(seed: string, rounds: readonly Round[], last: TournamentState): object {
  return {
    seed,
    rounds: rounds
      .flatMap(({ events }) => events.filter((event) => event.type === 'result'))
      .map(({ round, winner, recovered, a, b }) => ({ round, winner, recovered, a, b })),
    points: last.points,
    winner: verdictOf(last) ?? null,
    losers: [...last.losers].map(({ team, name, creature }) => ({ team, name, type: creature.species.id })),
  };
}
