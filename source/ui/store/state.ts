import type { StoreApi } from 'zustand';
import type { Species, Squad } from '../../arena/species';
import type { Tournament } from '../../arena/tournament';
import type { Frame, Moment } from '../../core/moment';
import type { Size } from '../../dungeon/level';
import type { DungeonGame } from '../../games/dungeon/game';
import type { Recording } from '../../storage/recording';
import type { Run } from '../../storage/run';
import type { Settings } from '../../storage/settings';
import type { Message } from '../../text/words';
import type { Illustration } from '../graphics/illustrations';
import type { Depth } from '../terminal/colours';
import type { TournamentRun } from './tournament';

export interface Prompt {
  readonly title: string;
  readonly question: string;
  /** What a blank answer stands for. */
  readonly offer: string;
  readonly limit: number;
  /** Tab completes it. */
  readonly isPath?: boolean;
  readonly illustration?: Illustration;
  /** May throw an InputError, which is shown while the prompt stays. */
  readonly submit: (answer: string) => void;
}

export type Route =
  | { readonly screen: 'title' | 'history' | 'dungeon-menu' | 'custom-dungeon' | 'draft-menu' | 'game' }
  | { readonly screen: 'setup' | 'creatures' | 'files' | 'tournament' | 'odds-menu' | 'duel-grid' | 'bots' }
  | { readonly screen: 'ladder' | 'codex'; readonly game: DungeonGame; readonly seed?: string }
  | { readonly screen: 'replay'; readonly recording: Recording }
  | { readonly screen: 'settings' | 'keys' }
  | { readonly screen: 'prompt'; readonly prompt: Prompt };

export interface Sheet {
  readonly title: string;
  readonly messages: readonly Message[];
  readonly startAtEnd?: boolean;
  /** Stands over the text, if that leaves room. */
  readonly illustration?: Illustration;
}

/** A game that takes turns with the player. */
export interface Play {
  readonly run: Run;
  readonly moment: Moment;
  /** The frame that the last command was given in. */
  readonly before?: Frame;
  /** Counts the actions, so that each prompt can be told from the last. */
  readonly turn: number;
  readonly log: readonly Message[];
}

export interface Viewing extends Tournament {
  /** Absent in a replay, where no round is ever added. */
  readonly run?: TournamentRun;
  /** All rounds in words. */
  readonly log: readonly Message[];
  /** By the end of each round: how many events there have been, and how long the log is. */
  readonly roundEnds: readonly number[];
  readonly logEnds: readonly number[];
  /** How many of the events have been shown. */
  readonly cursor: number;
}

/** The teams of a tournament or a league, while they are being entered. */
export interface Enrolment {
  readonly seed: string;
  readonly isLeague?: boolean;
  /** How many teams a league is to have. */
  readonly count?: number;
  /** How many fighters each is to have, for as long as some are missing. */
  readonly size?: number;
  readonly squads: readonly Squad[];
  /** A league from the command line skips the review. */
  readonly startsAtOnce?: boolean;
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
  readonly play?: Play;
  readonly watch?: Viewing;
}

export type Store = StoreApi<GameState>;
