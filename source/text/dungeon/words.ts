import type { Action } from '../../dungeon/actions';
import type { DungeonFrame } from '../../dungeon/frame';
import type { Message } from '../words';

/** All that differs in how rule sets are put into words. The narrator and the screens do the rest. */
export interface DungeonWords<Shown extends DungeonFrame = DungeonFrame, Event = unknown> {
  /** The name of each tile, in the order of the legend. */
  tiles(state: Shown['state']): Readonly<Record<string, string>>;
  goal(state: Shown['state']): string;
  triumph(state: Shown['state']): string;
  whereabouts(state: Shown['state']): string;
  /** What an ending lists besides the party. */
  keepsakes(state: Shown['state']): string[];
  /** The longer story of a finished game, if it has one. */
  chronicle?(state: Shown['state']): string[];
  log(events: readonly Event[]): Message[];
  party(state: Shown['state']): Message[];
  /** All that is on screen now, with its real numbers. */
  explain(state: Shown['state']): Message[];
  /** Plain mode's question: how things stand, and a legal action in a sentence, with what it will do. */
  situation(frame: Shown): string[];
  choice(state: Shown['state'], action: Action): string;
  /** The actions that plain mode numbers, if not all in their usual order. */
  numbered?(state: Shown['state'], actions: readonly Action[]): readonly Action[];
  json(frame: Shown, events: readonly Event[]): object;
}
