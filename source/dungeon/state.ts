import type { DiceState } from '../core/dice';
import { at } from '../core/lists';
import type { Action } from './actions';
import type { Character } from './characters';
import type { Level, Point } from './level';
import type { Monster } from './monster';
import { Party } from './party';

export const PHASES = ['muster', 'explore', 'combat', 'reward', 'shop', 'camp', 'won', 'lost'] as const;
export type Phase = (typeof PHASES)[number];

export interface Fight {
  readonly monsters: Party<Monster>;
  readonly round: number;
  /** The place in the party of the member who acts next. */
  readonly turn: number;
  /** The rewards of the whole group, the fallen included. */
  readonly spoils: number;
}

/** Where undo goes back to, and the choices made since. */
export interface Rewind {
  readonly party: Party<Character>;
  readonly fight: Fight;
  readonly actions: readonly Action[];
}

export interface Offer {
  readonly id: string;
  readonly price: number;
}

/** What a rule set with relics and shops has to remember. */
export interface Campaign {
  readonly relics: readonly string[];
  /** The relics that can still turn up. */
  readonly pool: readonly string[];
  /** What is on the table now: a reward, the camp's choices or the shop's wares. */
  readonly offers: readonly Offer[];
  /** What this floor's shop has left, or null before the first visit. */
  readonly stock: readonly Offer[] | null;
}

export interface DungeonState {
  readonly seed: string;
  readonly rules: string;
  readonly phase: Phase;
  readonly levels: readonly Level[];
  /** Counted from 0. */
  readonly depth: number;
  readonly position: Point;
  readonly party: Party<Character>;
  readonly fallen: readonly Character[];
  readonly fightsWon: number;
  readonly fight: Fight | null;
  readonly rewind: Rewind | null;
  readonly campaign: Campaign | null;
  readonly dice: DiceState;
}

export function currentLevel(state: DungeonState): Level {
  return at(state.levels, state.depth);
}

export function isOver({ phase }: DungeonState): boolean {
  return phase === 'won' || phase === 'lost';
}

export function monstersOf(state: DungeonState): readonly Monster[] {
  return state.fight?.monsters.members ?? [];
}

export function actorOf({ fight, party }: DungeonState): Character | undefined {
  return fight ? party.members[fight.turn] : undefined;
}

/** For rules that only apply during a fight. */
export function fightOf(state: DungeonState): Fight {
  if (!state.fight) throw new Error('There is no fight');
  return state.fight;
}

export function actingMember(state: DungeonState): Character {
  return at(state.party.members, fightOf(state).turn);
}

type Opening = Pick<DungeonState, 'seed' | 'rules' | 'phase' | 'levels' | 'position' | 'campaign' | 'dice'>;

export function initialState(opening: Opening, members: readonly Character[]): DungeonState {
  return {
    ...opening,
    depth: 0,
    party: new Party(members),
    fallen: [],
    fightsWon: 0,
    fight: null,
    rewind: null,
  };
}
