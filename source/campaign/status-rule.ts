import type { Body, Foe } from './bodies';
import type { Features } from './features';
import type { CampaignChange } from './state';
import type { Status } from './statuses';

/** All the ways in which a status can take part in a fight. Without `lasts`, it lasts to the fight's end. */
export interface StatusRule {
  /** It counts down after each turn of its bearer's side; it ends as the next begins; it ends with this one. */
  readonly lasts?: 'turns' | 'untilNextTurn' | 'thisTurn';
  /** A cure removes it, and it halves a revival. */
  readonly isAffliction?: boolean;
  /** It can be stripped off. */
  readonly isBoon?: boolean;
  readonly costsTurn?: boolean;
  readonly stopsEvasion?: boolean;
  readonly stopsHealing?: boolean;
  /** Its bearer becomes the target of every move that is meant for one member. */
  readonly drawsMoves?: boolean;
  /** It takes damage in its bearer's place, and is used up by that. */
  readonly isShield?: boolean;
  /** As a monster's trait, it grows with the floor as health does. */
  readonly isToughness?: boolean;

  /** What it adds to each of its bearer's blows, and takes from each blow on its bearer. */
  force?(level: number): number;
  armor?(level: number): number;
  /** How many times each of its bearer's blows comes. */
  blows?(level: number): number;
  /** The chance, in percent, that a close attack on its bearer misses. */
  evasion?(level: number): number;
  /** What becomes of the force of a blow that its bearer deals, and of one that it takes. */
  dealt?(force: number): number;
  taken?(force: number, level: number): number;
  /** What another status turns into when it is put on the bearer. */
  receives?(status: Status): Status;
  /** Its own level, after its bearer's health has changed. */
  recount?(bearer: Body): number;
  /** The bearer as a combatant's blow leaves it, before the wound. */
  struck?(bearer: Body, level: number): Body;
  /** The same for a relic's blow. */
  struckByRelic?(bearer: Body, features: Features): Body;
  /** A member, after a move that had blows. */
  dealtBlows?(bearer: Body): Body;
  /** After a close blow on the bearer. */
  retaliate?(change: CampaignChange, attacker: Body, level: number): void;
  /** Before the turn of the bearer's side, and before a monster's own move. */
  upkeep?(change: CampaignChange, bearer: Body, level: number): void;
  beforeMove?(change: CampaignChange, bearer: Body, level: number): void;
  /** For a monster: once it is gone, when another has died, when a member has used a skill, and when it is hindered. */
  dies?(change: CampaignChange, bearer: Foe, level: number): void;
  mourns?(change: CampaignChange, bearer: Body, level: number): void;
  resents?(change: CampaignChange, bearer: Body, level: number): void;
  defies?(change: CampaignChange, bearer: Body, level: number): void;
  /** The monster that stands up in the place of its fallen bearer. */
  rise?(bearer: Body, level: number): Body;
}
