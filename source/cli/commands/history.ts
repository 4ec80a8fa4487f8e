import { gameName, hallsOfFame } from '../../storage/fame';
import { warn } from '../../storage/faults';
import { readHistory, type StoredGame } from '../../storage/history';
import { attemptNote, describeTeams, resultName } from '../../text/history';
import { localDate } from '../../text/words';
import { modeOf, type ModeOptions, print, printJson } from '../output';
import { openScreen } from '../screen';

const PLACES = 3;

export async function historyCommand(options: ModeOptions): Promise<void> {
  const mode = modeOf(options);
  if (mode === 'screen') {
    await openScreen({ save: true, history: true });
    return;
  }
  const { games, problems } = readHistory();
  problems.forEach(warn);
  if (mode === 'json')
    printJson(
      games.map(({ at, startedAt, size, ...game }) => ({ ...game, date: new Date(at).toISOString() })),
    );
  else if (games.length === 0) print(['No games yet.']);
  else
    print([
      ...games.map((game, index) => `${index + 1}. ${describeGame(game)} File: ${game.file}`),
      ...describeFame(games, PLACES),
    ]);
}

export function describeGame(game: StoredGame): string {
  const teams = game.teams ? ` (${describeTeams(game.teams)})` : '';
  const score = game.score === null ? '' : `, score ${game.score}`;
  return `${gameName(game)}${teams}, ${localDate(game.at)}. ${resultName(game)}${score}. Seed: ${game.seed}${attemptNote(game)}.`;
}

export function describeFame(games: readonly StoredGame[], places: number): string[] {
  return hallsOfFame(games, places).flatMap(({ name, scoring, wins }) => {
    const rows = wins.map((game, index) => `${index + 1}. ${describeGame(game)}`);
    return rows.length > 0 ? ['', `Hall of fame, ${name}. Score: ${scoring}`, ...rows] : [];
  });
}
