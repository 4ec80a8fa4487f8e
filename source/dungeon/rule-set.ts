import type { Action } from './actions';
import type { Character } from './characters';
import type { Draft } from './draft';
import type { Size } from './level';
import type { Goal } from './route';
import type { DungeonState } from './state';

export interface Setup {
  readonly seed: string;
  readonly size?: Size;
}

/** A blow that is coming if the party changes nothing. */
export interface Threat {
  readonly attacker: string;
  readonly target: string;
  readonly damage: number;
  readonly outcome: 'hurt' | 'doorstep' | 'death';
}

export interface MapRules {
  /** What stepping on each kind of tile does. */
  readonly tiles: Readonly<Record<string, (draft: Draft) => void>>;
  /** What `explore` heads for, the most pressing first. */
  goals(state: DungeonState): readonly Goal[];
  /** Called after each step. True if something came into sight that should halt a walk. */
  look?(draft: Draft): boolean;
}

export interface FightRules {
  /** The acting member's choices, the default first. */
  choices(state: DungeonState): Action[];
  memberActs(draft: Draft, action: Action): void;
  monstersAct(draft: Draft): void;
  beginRound?(draft: Draft): void;
  mustSkip?(member: Character): boolean;
  canFlee(state: DungeonState): boolean;
  /** Called once the party has got away, and once it has won. The fight is already gone from the state. */
  escaped(draft: Draft): void;
  prevailed(draft: Draft, spoils: number): void;
  threats?(state: DungeonState): Threat[];
  readonly allowsUndo: boolean;
}

/** Actions beyond walking and fighting, which the shared reducer hands back to the rule set. */
export interface ExtraRules {
  actions(state: DungeonState): Action[];
  apply(draft: Draft, action: Action): void;
}

export interface RuleSet {
  readonly id: string;
  /** Whether the player may choose the size of its levels. */
  readonly resizable: boolean;
  start(setup: Setup): DungeonState;
  score(state: DungeonState): number;
  readonly map: MapRules;
  readonly fight: FightRules;
  readonly extras?: ExtraRules;
}
