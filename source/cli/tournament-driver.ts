import { playRound, verdictOf } from '../arena/tournament';
import { latestState, recordRound, type Tournament, type TournamentGame } from '../storage/tournament-game';
import { tournamentJson } from '../text/arena/json';
import { describeLosers, describePoints, describeRound, describeVerdict } from '../text/arena/rounds';
import { textsOf } from '../text/words';
import { print, printJson, warn } from './output';

export function playToEnd(game: TournamentGame): Tournament {
  const rounds = [...game.rounds];
  for (let state = latestState(game); !verdictOf(state);) {
    const round = playRound(state);
    recordRound(game.journal, round);
    rounds.push(round);
    state = round.state;
  }
  game.journal.close();
  if (game.journal.warning) warn(game.journal.warning);
  return { ...game, rounds };
}

export function printTournament(tournament: Tournament): void {
  const last = latestState(tournament);
  const rounds = tournament.rounds.flatMap(({ events }) => textsOf(describeRound(events)));
  print([`Tournament. Seed: ${tournament.seed}`, ...rounds, describePoints(last), describeVerdict(last)]);
}

export function printLosers(tournament: Tournament): void {
  print(['The loser pile, last loser first:', ...describeLosers(latestState(tournament))]);
}

export function printTournamentJson(tournament: Tournament): void {
  printJson(tournamentJson(tournament.seed, tournament.rounds, latestState(tournament)));
}
