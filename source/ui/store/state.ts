import type { StoreApi } from 'zustand';
import type { Entry, Species, Teams } from '../../arena/species';
import type { Size } from '../../dungeon/level';
import type { DungeonGame, Moment } from '../../storage/dungeon-game';
import type { Journal } from '../../storage/journal';
import type { DungeonRecording } from '../../storage/recording';
import type { Tournament } from '../../storage/tournament-game';
import type { Settings } from '../../storage/settings';
import type { Message } from '../../text/words';
import type { Depth } from '../terminal/colours';

export interface Prompt {
  readonly title: string;
  readonly question: string;
  /** What a blank answer stands for. */
  readonly offer: string;
  readonly limit: number;
  /** Tab completes it. */
  readonly isPath?: boolean;
  /** May throw an InputError, which is shown while the prompt stays. */
  readonly submit: (answer: string) => void;
}

export type Route =
  | { readonly screen: 'title' | 'history' | 'dungeon-menu' | 'dungeon' }
  | { readonly screen: 'setup' | 'creatures' | 'files' | 'tournament' | 'odds-menu' | 'duel-grid' | 'bots' }
  | { readonly screen: 'dungeon-replay'; readonly recording: DungeonRecording }
  | { readonly screen: 'settings' | 'keys' }
  | { readonly screen: 'prompt'; readonly prompt: Prompt };

export interface Sheet {
  readonly title: string;
  readonly messages: readonly Message[];
  readonly startAtEnd?: boolean;
}

export interface Delve extends Omit<DungeonGame, 'moments'> {
  readonly moment: Moment;
  /** Counts the actions, so that each prompt can be told from the last. */
  readonly turn: number;
  readonly log: readonly Message[];
}

export interface Watch extends Tournament {
  /** Absent in a replay, where no round is ever added. */
  readonly journal?: Journal;
  /** One message for each event of each round, and how many there are by the end of each round. */
  readonly log: readonly Message[];
  readonly roundEnds: readonly number[];
  /** How many of the messages have been shown. */
  readonly cursor: number;
}

/** Teams while they are being entered: Team A's fighters, then Team B's. */
export interface Enrolment {
  readonly seed: string;
  readonly size?: number;
  readonly entries: readonly Entry[];
  readonly teams?: Teams;
  /** As it was before the last step, which Esc takes back. */
  readonly previous?: Enrolment;
}

export interface GameState {
  readonly size: Size;
  readonly depth: Depth;
  readonly unicode: boolean;
  readonly settings: Settings;
  readonly save: boolean;
  readonly route: Route;
  /** The screens that Esc goes back through. */
  readonly trail: readonly Route[];
  /** Counts changes of route, so that each screen starts fresh. */
  readonly visit: number;
  readonly sheet?: Sheet;
  /** Shown until the next key. */
  readonly notice?: string;
  /** Shown for as long as the game can't be saved. */
  readonly warning?: string;
  readonly species: readonly Species[];
  readonly enrolment: Enrolment;
  readonly delve?: Delve;
  readonly watch?: Watch;
}

export type Store = StoreApi<GameState>;
