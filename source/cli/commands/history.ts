import { gameName, hallsOfFame } from '../../storage/fame';
import { warn } from '../../storage/faults';
import { readHistory, type StoredGame } from '../../storage/history';
import { attemptNote, describeTeams, resultName } from '../../text/history';
import { localDate } from '../../text/words';
import { modeOf, type ModeOptions, print, printJson } from '../output';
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
    printJson(
      games.map(({ at, startedAt, size, ...game }) => ({ ...game, date: new Date(at).toISOString() })),
    );
  else if (games.length === 0) print(['No games yet.']);
  else
    print([
      ...games.map((game, index) => `${index + 1}. ${describe(game)} File: ${game.file}`),
      ...describeFame(games),
    ]);
}

function describe(game: StoredGame): string {
  const teams = game.teams ? ` (${describeTeams(game.teams)})` : '';
  const score = game.score === null ? '' : `, score ${game.score}`;
  return `${gameName(game)}${teams}, ${localDate(game.at)}. ${resultName(game)}${score}. Seed: ${game.seed}${attemptNote(game)}.`;
}

function describeFame(games: readonly StoredGame[]): string[] {
  return hallsOfFame(games, PLACES).flatMap(({ name, scoring, wins }) => {
    const rows = wins.map((game, index) => `${index + 1}. ${describe(game)}`);
    return rows.length > 0 ? ['', `Hall of fame, ${name}. Score: ${scoring}`, ...rows] : [];
  });
}
