import type { Change } from '../dungeon/change';
import type { DungeonState } from '../dungeon/state';
import type { Adventurer } from './characters';

export const CLASSIC_PHASES = ['explore', 'combat', 'won', 'lost'] as const;

export interface ClassicState extends DungeonState<Adventurer> {
  readonly phase: (typeof CLASSIC_PHASES)[number];
}

/** The classic rules have no events of their own. */
export type ClassicChange = Change<ClassicState, never>;
