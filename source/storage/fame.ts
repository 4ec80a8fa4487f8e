import { isMod, TRIAL_SUFFIX } from '../games/campaign/game';
import type { Game } from '../games/game';
import { DUNGEONS, gameOf, GAMES } from '../games/index';
import { capitalised } from '../text/words';
import type { StoredGame, Summary } from './history';

export interface Hall {
  readonly name: string;
  readonly scoring: string;
  readonly wins: readonly StoredGame[];
}

/** A game that this version does not know goes by what its file calls it. */
export function gameName(stored: Summary): string {
  return gameOf(stored)?.name ?? capitalised(stored.rules ?? stored.game);
}

/** Two games with the same key are tries of the same dungeon. */
export function seedKey({ game, rules, size, difficulty, edition, bot, seed }: Summary): string {
  const board = size ?? DUNGEONS.find(({ id }) => id === rules)?.defaultSize;
  return `${game} ${rules} ${board?.width} ${board?.height} ${difficulty} ${edition} ${bot} ${seed}`;
}

/** A bot's wins count for nothing. */
function isWin({ result, bot }: StoredGame): boolean {
  return result === 'won' && bot === undefined;
}

function winsAt(game: Game, games: readonly StoredGame[]): StoredGame[] {
  return games.filter((stored) => isWin(stored) && gameOf(stored)?.id === game.id);
}

/** A trial goes by its name, since its id changes whenever it is retuned. A copy of its file counts too. */
export function hasWonTrial({ id, name }: Game, games: readonly StoredGame[]): boolean {
  return games.some(
    (stored) => isWin(stored) && (gameName(stored) === name || `${stored.rules}${TRIAL_SUFFIX}` === id),
  );
}

/** A win opens the difficulty above it. */
export function highestOpen(game: Game, games: readonly StoredGame[]): number {
  const above = winsAt(game, games).reduce((top, { difficulty = 0 }) => Math.max(top, difficulty + 1), 0);
  return Math.min(above, game.ladder?.length ?? 0);
}

/** For each ranked kind of game, edition and difficulty its best wins, a row for each seed. Of equal tries, the first counts, and none that was assisted. */
export function hallsOfFame(games: readonly StoredGame[], places: number): Hall[] {
  const mods = new Map(
    games.filter(({ rules, result }) => isMod(rules) && result === 'won').map((win) => [win.rules, win]),
  );
  return [...GAMES, ...[...mods.values()].flatMap((win) => gameOf(win) ?? [])].flatMap((game) => {
    const { id, scoring } = game;
    // Two mods may have one name, and a file that is changed is another mod.
    const name = isMod(id) ? `${game.name} (${id.replace(TRIAL_SUFFIX, '').slice(-6)})` : game.name;
    if (!scoring) return [];
    const wins = winsAt(game, games)
      .filter(({ assisted }) => !assisted)
      .sort((one, other) => (other.score ?? 0) - (one.score ?? 0) || one.attempt - other.attempt);
    const seen = new Set<string>();
    const best = wins.filter((win) => !seen.has(seedKey(win)) && seen.add(seedKey(win)));
    const hallOf = ({ edition, difficulty }: StoredGame): string =>
      [
        name,
        edition !== game.editions?.[0] && `edition ${edition}`,
        difficulty !== undefined && `difficulty ${difficulty}`,
      ]
        .filter(Boolean)
        .join(', ');
    const halls = best
      .toSorted(
        (one, other) =>
          (other.edition ?? 0) - (one.edition ?? 0) || (other.difficulty ?? 0) - (one.difficulty ?? 0),
      )
      .map(hallOf);
    return [...new Set(halls.length > 0 ? halls : [name])].map((hall) => ({
      name: hall,
      scoring,
      wins: best.filter((win) => hallOf(win) === hall).slice(0, places),
    }));
  });
}
