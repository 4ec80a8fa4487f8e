import type { Relic } from './content';
import type { Status } from './statuses';

// The parts of the engine that a campaign may do without. Each is switched on by its field.

/** What a service or a choice in an event can do. Healing, hurting and raising are in percent of full health. */
// prettier-ignore
export const OUTCOMES = [
  'heal', 'hurt', 'grow', 'power', 'raise', 'treasure', 'torches', 'focus', 'relic', 'forfeit', 'reward', 'lesson',
] as const;

export interface Outcome {
  readonly does: (typeof OUTCOMES)[number];
  readonly amount: number;
  /** In percent; without it, for certain. */
  readonly chance?: number;
}

export interface MapEventOption {
  readonly name: string;
  readonly price: number;
  readonly outcomes: readonly Outcome[];
}

/** What the player knows as an event. */
export interface MapEvent {
  readonly id: string;
  readonly name: string;
  /** The id of a prop. */
  readonly picture: string;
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

/** Floors that are in full view from the start, with more places than the party has torches for. */
export interface Survey {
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

export interface Features {
  /** Goes up whenever the content is retuned. */
  readonly edition?: number;
  /** The party's one store that skills are paid from. It lasts from fight to fight. */
  readonly focus?: { readonly start: number; readonly most: number };
  /** After each fight won, whoever acted first goes to the back. */
  readonly rotates?: boolean;
  /** Whoever is struck dead in the middle of a move does not finish it. */
  readonly deathEndsMoves?: boolean;
  /** The last of a group strikes twice once a round of plain attacks could kill it, so that stalling doesn't pay. */
  readonly lastStand?: boolean;
  /** A relic's blow uses up a veil, as any other does. */
  readonly relicsTearVeils?: boolean;
  /** A relic that is gained at random has no drawback. */
  readonly safeFinds?: boolean;
  readonly uniqueRelics?: boolean;
  readonly startingRelic?: boolean;
  /** Each member's deeds are counted, for the ending. */
  readonly chronicle?: boolean;
  /** Ordinary fights give a lesson, and its pupil gains this health and power. */
  readonly growth?: { readonly mostSkills: number; readonly health: number; readonly power: number };
  readonly survey?: Survey;
  readonly scenes?: readonly MapEvent[];
  readonly twists?: readonly Twist[];
  /** At difficulty N, the first N of these are in force as if they were held. */
  readonly ladder?: readonly Relic[];
}
