import { at } from '../../core/lists';
import type { Action } from '../../dungeon/actions';
import type { Change } from '../../dungeon/change';
import type { Party } from '../../dungeon/combatant';
import { type Point, TILE, tileAt } from '../../dungeon/level';
import type { Phase } from '../../dungeon/rule-set';
import { currentLevel, type DungeonState, type Fight } from '../../dungeon/state';
import type { Foe, Hero } from './bodies';
import type { Content, Floor, Group, Offer, Twist } from './content';
import type { OwnEvent } from './events';
import { STATUS_NAMES } from './statuses';

export interface Lair extends Point {
  readonly group: Group;
  /** The twist of the group's first monster. */
  readonly twist?: Twist;
  /** The class of the member whom this fight teaches. */
  readonly pupil?: string;
  /** The floor's opening fight gives a starter relic, and no lesson. */
  readonly isOpening?: boolean;
}

/** Where an event waits. `scene` is the event's id. */
export interface EventSpot extends Point {
  readonly scene: string;
}

/** What a skill or a relic can be credited with. `added` is what a relic adds to the figures of skills. */
export const MEASURES = ['damage', 'healing', 'focus', 'added', ...STATUS_NAMES] as const;

export type Measure = (typeof MEASURES)[number];

export interface Credit {
  readonly did: Readonly<Partial<Record<Measure, number>>>;
  /** How much it laid of the poison and the thorns that are still at work, by their bearers. */
  readonly laid: Readonly<Record<string, number>>;
}

export interface HeroStats {
  readonly dealt: number;
  readonly taken: number;
  readonly healed: number;
  readonly kills: number;
  /** How often each skill was used, by its name. */
  readonly moves: Readonly<Record<string, number>>;
  /** What each skill did, by its verb; or each relic, by its id. */
  readonly credits?: Readonly<Record<string, Credit>>;
  /** Who last felled this member, and where. */
  readonly fall?: { readonly to: string; readonly floor: number };
}

/** Each member's stats, by class. What relics and statuses did stands under `BY_RELICS`. */
export type Chronicle = Readonly<Record<string, HeroStats>>;

/** Where undo goes back to, and the choices made since. */
interface Rewind extends Pick<CampaignState, 'focus' | 'deeds'> {
  readonly party: Party<Hero>;
  readonly fight: Fight<Foe>;
  readonly actions: readonly Action[];
}

export type PhaseName = 'muster' | 'explore' | 'combat' | 'reward' | 'lesson' | 'event' | 'shop' | 'camp';

export interface CampaignState extends DungeonState<Hero, Foe> {
  readonly phase: PhaseName | 'won' | 'lost';
  readonly content: Content;
  /** Who waits where on this floor. */
  readonly lairs: readonly Lair[];
  readonly sites: readonly EventSpot[];
  readonly difficulty: number;
  readonly focus: number;
  readonly torches: number;
  /** On a route, the room that the party left last, and flees to. */
  readonly cameFrom?: Point;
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

export function floorOf({ content, depth }: CampaignState): Floor {
  return at(content.floors, depth);
}

export function isLastFloor({ content, depth }: CampaignState): boolean {
  return depth === content.floors.length - 1;
}

export function tileUnderParty(state: CampaignState): string {
  return tileAt(currentLevel(state).tiles, state.position);
}

export function isBossFight(state: CampaignState): boolean {
  return tileUnderParty(state) === TILE.boss;
}

/** The stairs are sealed while the floor's boss lives. */
export function isSealed(state: CampaignState): boolean {
  return currentLevel(state).tiles.some((row) => row.includes(TILE.boss));
}

export function memberOfClass({ party }: CampaignState, classId: string): Hero | undefined {
  return party.members.find(({ kind }) => kind === classId);
}
