import { at, countEach } from '../../core/lists';
import type { BotGame } from './play';

export interface BotSummary {
  readonly games: number;
  readonly wins: number;
  readonly medianActions: number;
  readonly medianActionsToWin: number | null;
  readonly deathsByLevel: Readonly<Record<string, number>>;
}

export function summarise(games: readonly BotGame[]): BotSummary {
  const wins = games.filter((game) => game.won);
  return {
    games: games.length,
    wins: wins.length,
    medianActions: median(games.map((game) => game.actions)),
    medianActionsToWin: wins.length > 0 ? median(wins.map((game) => game.actions)) : null,
    deathsByLevel: Object.fromEntries(countEach(games.filter((game) => !game.won).map((game) => game.level))),
  };
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  return (at(sorted, (sorted.length - 1) >> 1) + at(sorted, sorted.length >> 1)) / 2;
}
