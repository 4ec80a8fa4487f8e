import {
  Character,
  type CombatantData,
  type Identity,
  Monster,
  type MonsterData,
} from '../../dungeon/combatant';
import type { Intent } from './moves';
import type { CampaignChange } from './state';
import type { HeldStatuses, Status } from './statuses';

/** For each skill that is resting, the rounds until it is ready. */
type Cooldowns = Readonly<Record<string, number>>;

export const ALL_READY: Cooldowns = {};

/** No combatant has this id, so a relic or a cloud of spores is never taken for one. */
export const NOBODY = -1;

export interface HeroData extends CombatantData {
  readonly statuses: HeldStatuses;
  readonly cooldowns: Cooldowns;
}

export interface FoeData extends MonsterData {
  readonly statuses: HeldStatuses;
  /** A summoned monster has no intent until the next round. */
  readonly intent?: Intent;
  /** The monster's place in its cycle of moves. */
  readonly movesMade: number;
}

export class Hero extends Character {
  #statuses: HeldStatuses;
  #cooldowns: Cooldowns;

  constructor(data: HeroData) {
    super(data);
    this.#statuses = data.statuses;
    this.#cooldowns = data.cooldowns;
  }

  get statuses(): HeldStatuses {
    return this.#statuses;
  }

  get cooldowns(): Cooldowns {
    return this.#cooldowns;
  }

  withStatuses(statuses: HeldStatuses): this {
    if (statuses === this.#statuses) return this;
    const changed = this.copy();
    changed.#statuses = statuses;
    return changed;
  }

  withCooldowns(cooldowns: Cooldowns): this {
    const changed = this.copy();
    changed.#cooldowns = cooldowns;
    return changed;
  }

  override toJSON(): HeroData {
    return { ...super.toJSON(), statuses: this.#statuses, cooldowns: this.#cooldowns };
  }
}

export class Foe extends Monster {
  #statuses: HeldStatuses;
  #intent: Intent | undefined;
  #movesMade: number;

  constructor(data: FoeData) {
    super(data);
    this.#statuses = data.statuses;
    this.#intent = data.intent;
    this.#movesMade = data.movesMade;
  }

  get statuses(): HeldStatuses {
    return this.#statuses;
  }

  get intent(): Intent | undefined {
    return this.#intent;
  }

  get movesMade(): number {
    return this.#movesMade;
  }

  withStatuses(statuses: HeldStatuses): this {
    if (statuses === this.#statuses) return this;
    const changed = this.copy();
    changed.#statuses = statuses;
    return changed;
  }

  intending(intent: Intent): this {
    const changed = this.copy();
    changed.#intent = intent;
    changed.#movesMade++;
    return changed;
  }

  override toJSON(): FoeData {
    return { ...super.toJSON(), statuses: this.#statuses, intent: this.#intent, movesMade: this.#movesMade };
  }
}

export type Body = Hero | Foe;

/** A combatant with so much more of a status, or less. */
export function withStatus<Bearer extends Body>(bearer: Bearer, status: Status, amount: number): Bearer {
  const { statuses } = bearer;
  return bearer.withStatuses(statuses.with(status, statuses.of(status) + amount)) as Bearer;
}

/** A combatant as it stands now; undefined for the dead, and for a relic. */
export function bodyOf({ current }: CampaignChange, who: Identity): Body | undefined {
  return who.side === 'party' ? current.party.find(who) : current.fight?.monsters.find(who);
}

export function updateBody(change: CampaignChange, body: Body): void {
  if (body instanceof Hero) change.party = change.party.updated(body);
  else change.monsters = change.monsters.updated(body);
}
