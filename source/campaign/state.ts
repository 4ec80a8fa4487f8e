import type { Action } from '../dungeon/actions';
import type { Change } from '../dungeon/change';
import type { Point } from '../dungeon/level';
import type { Party } from '../dungeon/party';
import type { Phase } from '../dungeon/rule-set';
import type { DungeonState, Fight } from '../dungeon/state';
import type { Foe, Hero } from './bodies';
import type { Content, Group, Offer } from './content';
import type { OwnEvent } from './events';
import type { PHASES } from './rules';

export interface Lair extends Point {
  readonly group: Group;
}

/** Where undo goes back to, and the choices made since. */
export interface Rewind {
  readonly party: Party<Hero>;
  readonly fight: Fight<Foe>;
  readonly actions: readonly Action[];
}

export type PhaseName = keyof typeof PHASES;

export interface CampaignState extends DungeonState<Hero, Foe> {
  readonly phase: PhaseName | 'won' | 'lost';
  readonly content: Content;
  /** Who waits where on this floor. */
  readonly lairs: readonly Lair[];
  readonly relics: readonly string[];
  /** The relics that can still turn up. */
  readonly pool: readonly string[];
  /** What is on the table now: a reward, the camp's choices or the shop's wares. */
  readonly offers: readonly Offer[];
  /** What this floor's shop has left, or null before the first visit. */
  readonly stock: readonly Offer[] | null;
  readonly rewind: Rewind | null;
}

export type CampaignChange = Change<CampaignState, OwnEvent>;
export type CampaignPhase = Phase<CampaignState, OwnEvent>;
