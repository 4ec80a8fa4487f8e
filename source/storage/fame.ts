import { DUNGEONS, GAMES, gameOf } from '../games/index';
import { capitalised } from '../text/words';
import type { StoredGame } from './history';

export interface Hall {
  readonly name: string;
  readonly scoring: string;
  readonly wins: readonly StoredGame[];
}

/** A game that this version does not know goes by what its file calls it. */
export function gameName(stored: StoredGame): string {
  return gameOf(stored)?.name ?? capitalised(stored.rules ?? stored.game);
}

/** Two games with the same key are tries of the same dungeon. */
export function seedKey({ game, rules, size, seed }: Omit<StoredGame, 'attempt'>): string {
  const board = size ?? DUNGEONS.find(({ id }) => id === rules)?.defaultSize;
  return `${game} ${rules} ${board?.width} ${board?.height} ${seed}`;
}

/** For each ranked kind of game its best wins, a row for each seed. Of equal tries, the first counts. */
export function hallsOfFame(games: readonly StoredGame[], places: number): Hall[] {
  return GAMES.flatMap((game) => {
    const { name, scoring } = game;
    const wins = games
      .filter((stored) => stored.result === 'won' && gameOf(stored) === game)
      .sort((one, other) => (other.score ?? 0) - (one.score ?? 0) || one.attempt - other.attempt);
    const seen = new Set<string>();
    const best = wins.filter((win) => !seen.has(seedKey(win)) && seen.add(seedKey(win)));
    return scoring ? { name, scoring, wins: best.slice(0, places) } : [];
  });
}
