import { createContext, useContext } from 'react';
import type { Size } from '../../dungeon/level';
import type { ChosenKeys } from '../../flows/keymap';
import type { Settings } from '../../storage/settings';
import type { Depth } from '../terminal/colours';

/** What the parts of a screen need to know of the window and the player's settings. The app hands it down. */
export interface Display {
  /** The room between the heading and the key bar. */
  readonly body: Size;
  readonly depth: Depth;
  readonly unicode: boolean;
  /** The player wants them, and the terminal has half-blocks and at least 16 colours. */
  readonly hasPictures: boolean;
  readonly motion: Settings['motion'];
  readonly keys: ChosenKeys;
  /** Says a sentence in the heading, until the next key. */
  readonly notify: (notice: string) => void;
}

export const DisplayContext = createContext<Display | undefined>(undefined);

/** A screen that another one covers keeps its state, but draws nothing and takes no keys. */
export const CoveredContext = createContext(false);

export function useDisplay(): Display {
  const display = useContext(DisplayContext);
  if (!display) throw new Error('There is no display');
  return display;
}

export function useIsCovered(): boolean {
  return useContext(CoveredContext);
}

export function useBody(): Size {
  return useDisplay().body;
}

export function usePictures(): boolean {
  return useDisplay().hasPictures;
}

export function useDepth(): Depth {
  return useDisplay().depth;
}
