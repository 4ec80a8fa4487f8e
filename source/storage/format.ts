import type { Size } from '../dungeon/level';

export const FORMAT = 'crawlbrawl-run';
export const VERSION = 1;

export const RESULTS = ['won', 'lost', 'a', 'b', 'draw'] as const;

export interface Header {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly game: 'dungeon' | 'tournament';
  readonly rules?: string;
  readonly size?: Size;
  readonly seed: string;
  readonly at: number;
}

/** Only on the last record of a finished game, so that a list of games need read no more than that. */
export interface End {
  readonly result: (typeof RESULTS)[number];
  readonly score: number;
}
