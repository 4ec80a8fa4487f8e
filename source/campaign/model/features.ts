// The switches of a campaign. Only `campaign/` reads them: all other code asks the functions below.

import { PARTY_LIMIT } from '../../dungeon/combatant';

/** Floors that are in full view from the start, with more places than the party has torches for. */
export interface OpenFloors {
  readonly torches: number;
  readonly fights: number;
  readonly elites: number;
  readonly events: number;
  /** The unscaled health that the monsters of a group add up to. */
  readonly groupHealth: number;
  readonly eliteHealth: number;
  readonly escortHealth: number;
  /** What the health of an elite's leader is multiplied by. */
  readonly leader: number;
}

export const ROOM_KINDS = ['fight', 'elite', 'event', 'camp', 'shop', 'chest'] as const;
export type RoomKind = (typeof ROOM_KINDS)[number];

/** Floors that are rooms joined by doors. Each door costs one of the survey's torches, and the places cost none. */
export interface Routes {
  /** The rooms that every floor has besides the survey's fights, elites and events. */
  readonly always: readonly RoomKind[];
  /** Each floor draws between so many and so many of the extras. */
  readonly extras: readonly RoomKind[];
  readonly extraRooms: readonly [number, number];
  /** How many rooms are unseen until the party is next door. */
  readonly unseen: number;
}

/** The rules that a campaign's author may choose. Each is switched on by its field. */
export interface Features {
  /** The party's one store that skills are paid from. It lasts from fight to fight. */
  readonly focus?: { readonly start: number; readonly most: number };
  /** Ordinary fights give a lesson, and its pupil gains this health and power. */
  readonly growth?: { readonly mostSkills: number; readonly health: number; readonly power: number };
  readonly survey?: OpenFloors;
  readonly route?: Routes;
  /** How many heroes set out, if fewer than five. */
  readonly partySize?: number;
  /** After each fight won, whoever acted first goes to the back. */
  readonly rotates?: boolean;
  /** The last of a group strikes twice once a round of plain attacks could kill it, so that stalling doesn't pay. */
  readonly lastStand?: boolean;
  /** A relic that is gained at random has no drawback. */
  readonly safeFinds?: boolean;
  readonly uniqueRelics?: boolean;
  readonly startingRelic?: boolean;
  /** What each member does is counted, for the ending. */
  readonly chronicle?: boolean;
}

/** Faults that were mended after a release. A new campaign sets them all; an old one must go on playing as it did. */
export interface Fixes {
  /** Whoever is struck dead in the middle of a move does not finish it. */
  readonly deathEndsMoves?: boolean;
  /** A relic's blow uses up a veil, as any other does. */
  readonly relicsTearVeils?: boolean;
  /** Descent's sentences, in a file that is made from it. */
  readonly firstWording?: boolean;
}

/** Descent's sentences were promised to scripts before better ones were found, so it alone keeps the first wording. */
export function keepsFirstWording({ id, firstWording = false }: Fixes & { readonly id: string }): boolean {
  return id === 'descent' || firstWording;
}

export function hasFocus({ focus }: Features): boolean {
  return focus !== undefined;
}

export function hasLessons({ growth }: Features): boolean {
  return growth !== undefined;
}

/** Whether every place is known from the start and costs a torch, or else lies under fog and is free. */
export function hasOpenFloors({ survey }: Features): boolean {
  return survey !== undefined;
}

/** Whether a floor is rooms and doors, which `map/route.ts` tells about. */
export function hasRoutes({ route }: Features): boolean {
  return route !== undefined;
}

export function passesTheLead({ rotates = false }: Features): boolean {
  return rotates;
}

export function hasLastStand({ lastStand = false }: Features): boolean {
  return lastStand;
}

export function hasRelicCopies({ uniqueRelics }: Features): boolean {
  return !uniqueRelics;
}

export function keepsChronicle({ chronicle = false }: Features): boolean {
  return chronicle;
}

export function partySizeOf({ partySize = PARTY_LIMIT }: Features): number {
  return partySize;
}
