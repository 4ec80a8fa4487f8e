import type { Species } from '../arena/species';
import type { DungeonGame } from '../storage/dungeon-game';
import type { Recording } from '../storage/recording';
import type { TournamentGame } from '../storage/tournament-game';

/** What the command line asks the full-screen application to open on. With nothing, the title menu. */
export interface Launch {
  readonly save: boolean;
  readonly species?: readonly Species[];
  readonly dungeon?: DungeonGame;
  readonly tournament?: TournamentGame;
  readonly setup?: { readonly seed: string };
  readonly history?: boolean;
  readonly replay?: Recording;
}
