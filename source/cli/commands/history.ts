import { hallOfFame, readHistory, type StoredGame } from '../../storage/history';
import { gameName, resultName, SCORING } from '../../text/history';
import { capitalised, localDate } from '../../text/words';
import { modeOf, type ModeOptions, print, printJson, warn } from '../output';
import { openScreen } from '../screen';

const PLACES = 3;

export async function history(options: ModeOptions): Promise<void> {
  const mode = modeOf(options);
  if (mode === 'screen') {
    await openScreen({ save: true, history: true });
    return;
  }
  const { games, problems } = readHistory();
  problems.forEach(warn);
  if (mode === 'json')
    printJson(games.map(({ at, size: _size, ...game }) => ({ ...game, date: new Date(at).toISOString() })));
  else if (games.length === 0) print(['No games yet.']);
  else
    print([
      ...games.map((game, index) => `${index + 1}. ${describe(game)} File: ${game.file}`),
      ...describeFame(games),
    ]);
}

function describe(game: StoredGame): string {
  const score = game.score === null ? '' : `, score ${game.score}`;
  return `${gameName(game)}, ${localDate(game.at)}. ${resultName(game.result)}${score}. Seed: ${game.seed}.`;
}

function describeFame(games: readonly StoredGame[]): string[] {
  return Object.entries(SCORING).flatMap(([rules, scoring]) => {
    const wins = hallOfFame(games, rules, PLACES).map((game, index) => `${index + 1}. ${describe(game)}`);
    return wins.length > 0 ? ['', `Hall of fame, ${capitalised(rules)}. Score: ${scoring}`, ...wins] : [];
  });
}
