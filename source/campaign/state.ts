import type { Action } from '../dungeon/actions';
import type { Change } from '../dungeon/change';
import type { Point } from '../dungeon/level';
import type { Party } from '../dungeon/party';
import type { Phase } from '../dungeon/rule-set';
import type { DungeonState, Fight } from '../dungeon/state';
import type { Foe, Hero } from './bodies';
import type { Chronicle } from './chronicle';
import type { Content, Group, Offer } from './content';
import type { OwnEvent } from './events';
import type { Twist } from './features';
import type { PHASES } from './rules';

export interface Lair extends Point {
  readonly group: Group;
  /** That of the group's first monster. */
  readonly twist?: Twist;
  /** The class of the member whom this fight teaches. */
  readonly pupil?: string;
}

/** Where an event waits, by its id. */
export interface Site extends Point {
  readonly scene: string;
}

/** Where undo goes back to, and the choices made since. */
export interface Rewind extends Pick<CampaignState, 'focus' | 'deeds'> {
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
  readonly sites: readonly Site[];
  readonly difficulty: number;
  readonly focus: number;
  readonly torches: number;
  /** The ids of the lessons taken. */
  readonly learned: readonly string[];
  readonly deeds: Chronicle;
  readonly relics: readonly string[];
  /** The relics that can still turn up. */
  readonly pool: readonly string[];
  /** What is on the table now: a reward, lessons, the choices of a camp or an event, or the shop's wares. */
  readonly offers: readonly Offer[];
  /** What this floor's shop has left, or null before the first visit. */
  readonly stock: readonly Offer[] | null;
  readonly rewind: Rewind | null;
}

export type CampaignChange = Change<CampaignState, OwnEvent>;
export type CampaignPhase = Phase<CampaignState, OwnEvent>;
