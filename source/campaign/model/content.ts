// The shape of a campaign's content. It is plain data, and a run stores the copy that it began with.

import type { Picture } from '../../core/picture';
import type { Trap } from '../../dungeon/movement';
import type { Features, Fixes } from './features';
import type { Aim, Scaling } from './moves';
import type { Status, StatusLevels } from './statuses';

export interface Skill {
  /** The command that uses the skill. */
  readonly verb: string;
  readonly name: string;
  readonly aim: Aim;
  /** Rounds from one use to the next; 1 is every round. */
  readonly cooldown: number;
  /** The focus that a use costs. */
  readonly cost?: number;
  readonly effects: readonly Scaling[];
  /** What changes once the skill is mastered. */
  readonly mastery?: Partial<Pick<Skill, 'aim' | 'cost' | 'effects'>>;
  readonly picture?: Picture;
}

export interface HeroClass {
  readonly id: string;
  readonly hero: string;
  readonly health: number;
  readonly power: number;
  readonly skills: readonly Skill[];
  /** The skills that the class can learn. */
  readonly lessons?: readonly Skill[];
  readonly picture?: Picture;
}

export interface MonsterMove {
  readonly name: string;
  readonly aim: Aim;
  /** Whom a move for one foe picks; by default, anyone. */
  readonly prey?: 'weakest' | 'strongest';
  readonly effects: readonly Scaling[];
}

export interface MonsterKind {
  readonly id: string;
  readonly name: string;
  readonly health: number;
  readonly power: number;
  readonly traits?: StatusLevels;
  /** The moves are made in this order, round and round. */
  readonly moves: readonly MonsterMove[];
  /** The hint that the explain key gives. */
  readonly answer: string;
  /** Without one, an entry has the sprite of its id, or one that is made to fit it. */
  readonly picture?: Picture;
}

/** What a relic can add to or change, for as long as it is held. */
// prettier-ignore
export const BONUSES = [
  'attack', 'skill', 'heal', 'block', 'poison', 'haste', 'greed', 'health',
  'focus', 'thrift', 'blood', 'twin', 'sweep', 'reach', 'lingering',
  'torches', 'choices', 'prices', 'study', 'rest', 'scar', 'toughness', 'ferocity', 'twisted',
] as const;
export type Bonus = (typeof BONUSES)[number];

// prettier-ignore
export const TRIGGERS = [
  'fight', 'round', 'attack', 'kill', 'deathsDoor', 'victory',
  'skill', 'brace', 'spent', 'overflow', 'overkill', 'poisonedKill', 'hindered', 'hurt', 'blocked', 'blockLeft', 'healed',
] as const;
export type Trigger = (typeof TRIGGERS)[number];

export interface Boost {
  readonly bonus: Bonus;
  readonly amount: number;
}

interface AnyRelic {
  readonly id: string;
  readonly name: string;
  /** What comes with the relic, for better and for worse. */
  readonly perk?: Boost;
  readonly drawback?: Boost;
  readonly picture?: Picture;
  /** Simple enough to be the prize of a floor's opening fight. */
  readonly starter?: boolean;
}

export interface TriggeredRelic extends AnyRelic {
  readonly on: Trigger;
  /** `self` is the member who set the relic off, and `foe` the monster that had a part in that. */
  readonly aim: Aim;
  /** A relic's power is the size of what set it off, such as the damage that was blocked, or else the floor's number. */
  readonly effects: readonly Scaling[];
}

/** Every copy of a relic counts. */
export type Relic = (AnyRelic & Boost) | TriggeredRelic;

/** What a service or a choice in an event can do. Healing, hurting and raising are in percent of full health. */
// prettier-ignore
export const OUTCOMES = [
  'heal', 'hurt', 'grow', 'power', 'raise', 'treasure', 'torches', 'focus', 'relic', 'forfeit', 'reward', 'lesson',
] as const;

export interface Outcome {
  readonly does: (typeof OUTCOMES)[number];
  readonly amount: number;
  /** The chance in percent; without one, the outcome is certain. */
  readonly chance?: number;
}

export interface MapEventOption {
  readonly name: string;
  readonly price: number;
  readonly outcomes: readonly Outcome[];
}

/** A bargain that waits on the map. The player calls it an event. */
export interface MapEvent {
  readonly id: string;
  readonly name: string;
  readonly picture: Picture;
  readonly text: string;
  readonly options: readonly MapEventOption[];
}

/** A status for the leader of a group, which grows with the leader's power. */
export interface Twist {
  readonly name: string;
  readonly status: Status;
  readonly amount: number;
  readonly perPower: number;
}

/** What a camp or a shop does for the party. */
interface Service extends Outcome {
  readonly id: string;
  readonly name: string;
}

/** A relic, a service, a lesson or a choice in an event, by its id. */
export interface Offer {
  readonly id: string;
  readonly price: number;
}

/** The ids of the monsters that fight together. */
export type Group = readonly string[];

interface AnyFloor {
  readonly name: string;
  /** The id of the floor's walls and backdrop. */
  readonly scenery: string;
  /** The line that greets the party. */
  readonly motto: string;
  /** What the health and the power of the floor's monsters are multiplied by. */
  readonly toughness: number;
  readonly ferocity: number;
}

export interface FixedFloor extends AnyFloor {
  readonly groups: readonly Group[];
  readonly elites: readonly Group[];
  /** The boss, then its escort. */
  readonly boss: Group;
  /** The line with which the boss enters. */
  readonly taunt: string;
}

/** A floor whose groups are put together from the seed, by the content's `OpenFloors`. */
export interface DrawnFloor extends AnyFloor {
  readonly natives: readonly string[];
  readonly bosses: readonly { readonly id: string; readonly taunt: string }[];
  /** The most monsters that a fight starts with. */
  readonly largestGroup?: number;
  /** On a route, one of these groups stands before all else, and its prize is a starter relic. */
  readonly opening?: readonly Group[];
}

export type Floor = FixedFloor | DrawnFloor;

type Range = readonly [number, number];

export interface Content extends Features, Fixes {
  readonly id: string;
  /** Goes up whenever the content is retuned. No rule and no word depends on it. */
  readonly edition?: number;
  readonly name: string;
  /** A few words for the menu. */
  readonly note: string;
  readonly goal: string;
  readonly triumph: string;
  /** The two skills that every class has. */
  readonly attack: Skill;
  readonly brace: Skill;
  readonly classes: readonly HeroClass[];
  readonly defaultParty: readonly string[];
  readonly monsters: readonly MonsterKind[];
  readonly relics: readonly Relic[];
  readonly services: readonly Service[];
  readonly floors: readonly Floor[];
  /** The events that can lie on the map. */
  readonly scenes?: readonly MapEvent[];
  readonly twists?: readonly Twist[];
  /** At difficulty N, the first N of these are in force as if they were held. */
  readonly ladder?: readonly Relic[];
  /** These are in force in the same way, at every difficulty. */
  readonly houseRules?: readonly Relic[];
  readonly trap?: Trap;
  readonly chest?: Range;
  /** The services of which a camp gives one. */
  readonly camp: readonly string[];
  readonly shop: { readonly relicPrice: Range; readonly services: readonly Offer[] };
  readonly relicsOnOffer: number;
  /** A monster's reward is a coin for each this much of its unscaled health. */
  readonly healthPerCoin: number;
  /** What each member gains from a boss; `healing` is in percent. */
  readonly afterBoss: { readonly health: number; readonly power: number; readonly healing: number };
  /** From this round on, monsters strike twice and gain 1 might a round, so that stalling never pays. */
  readonly restlessRound: { readonly usual: number; readonly boss: number };
  /** The full health lost for good at each visit to death's door, so that the door is no shield. */
  readonly scar: number;
  /** The points for each fight won, each treasure and each point of health left. */
  readonly score: { readonly fight: number; readonly treasure: number; readonly health: number };
}

interface Entry {
  readonly id: string;
}

export function entryOf<Found extends Entry>(table: readonly Found[], id: string): Found | undefined {
  return table.find((entry) => entry.id === id);
}

/** The entry for an id that the content itself gave, and that must be there. */
export function lookUp<Found extends Entry>(table: readonly Found[], id: string): Found {
  const entry = entryOf(table, id);
  if (!entry) throw new RangeError(`The campaign has nothing called "${id}"`);
  return entry;
}

/** A campaign from a player's file is a mod. Its id is made from its content, after this, which none of ours has. */
export const MOD_PREFIX = 'mod-';

export function bossesOn(floor: Floor): readonly string[] {
  return 'natives' in floor ? floor.bosses.map(({ id }) => id) : floor.boss.slice(0, 1);
}

/** The ids of those who live on a floor, and of all whom they summon. */
export function monstersOn({ monsters }: Content, floor: Floor): ReadonlySet<string> {
  const ids = new Set(
    'natives' in floor
      ? [...floor.natives, ...bossesOn(floor), ...(floor.opening ?? []).flat()]
      : [...floor.groups, ...floor.elites, floor.boss].flat(),
  );
  for (const id of ids)
    for (const effect of entryOf(monsters, id)?.moves.flatMap(({ effects }) => effects) ?? [])
      if (effect.do === 'summon') ids.add(effect.monster);
  return ids;
}
