import crc from 'crc-32';
import { remember } from '../../core/lists';
import type { Side } from '../../dungeon/combatant';
import type { PatchedRecord } from '../patch-reader';

// Version 1 knew combatants by name alone, and its events did not say what health was left.
// The casts trust nothing: whatever is not as they say throws here, or fails the schema afterwards.

export type Fields = Readonly<Record<string, unknown>>;

export interface OldBody extends Fields {
  readonly kind: string;
  readonly name: string;
  readonly health: number;
  readonly maxHealth: number;
}

interface OldParty {
  readonly members: readonly OldBody[];
}

export interface OldSides extends Fields {
  readonly party: OldParty;
  readonly fallen?: readonly OldBody[];
  readonly fight: { readonly monsters: OldParty } | null;
}

interface OldFrame extends Fields {
  readonly state: OldSides;
}

interface OldEvent extends Fields {
  readonly type: string;
  readonly name: string;
  readonly target: string;
  readonly damage: number;
  readonly amount: number;
}

export function identityOf(side: Side, name: string, kind: string = name.toLowerCase()): unknown {
  return [side, crc.str(name) >>> 16, kind, name];
}

/** Brings the combatants of a state, or of the point that undo goes back to, up to date. */
export function upgradeSides(
  old: OldSides,
  more: (side: Side, body: OldBody) => Fields = () => ({}),
): Fields {
  const bodies = (side: Side, list: readonly OldBody[] = []): Fields[] =>
    list.map((body) => ({ ...body, who: identityOf(side, body.name, body.kind), ...more(side, body) }));
  const party = (side: Side, each: OldParty): Fields => ({ ...each, members: bodies(side, each.members) });
  return {
    ...old,
    party: party('party', old.party),
    fallen: bodies('party', old.fallen),
    fight: old.fight && { ...old.fight, monsters: party('monsters', old.fight.monsters) },
  };
}

export function dungeonFromVersion1(
  upgradeFrame: (frame: OldFrame) => Fields,
): (stored: PatchedRecord) => PatchedRecord {
  // Each frame comes twice: after one command, and before the next.
  const known = new WeakMap<OldFrame, Fields>();
  return (stored) => {
    const frames = [stored.frame, stored.before].filter(Boolean) as OldFrame[];
    const tracker = new HealthTracker(frames.map(({ state }) => state));
    const [frame, before] = frames.map((old) => remember(known, old, () => upgradeFrame(old)));
    const events = stored.events.map((event) =>
      Array.isArray(event) ? unpacked(event) : (event as OldEvent),
    );
    return { before, frame, events: events.map((event) => upgradeEvent(event, tracker)) };
  };
}

function unpacked([side, attacker, target, hit, damage, blocked]: unknown[]): OldEvent {
  return { type: 'attack', side, name: attacker, target, hit, damage, blocked } as unknown as OldEvent;
}

function upgradeEvent(event: OldEvent, tracker: HealthTracker): unknown {
  const { type, name, target, damage, amount } = event;
  switch (type) {
    case 'moved':
      return { ...event, path: [] };
    case 'fight':
      return { type, monsters: (event.monsters as string[]).map((each) => tracker.arrival(each)) };
    case 'summoned':
      return { type, ...tracker.arrival(name) };
    case 'trap':
      return {
        type,
        wounds: (event.wounds as OldEvent[]).map((wound) => ({
          ...wound,
          ...tracker.changed(wound.name, -wound.damage),
        })),
      };
    case 'attack':
      return { ...event, by: tracker.who(name, event.side as Side), ...tracker.changed(target, -damage) };
    case 'heal':
      return { ...event, by: tracker.who(event.healer as string), ...tracker.changed(target, amount) };
    case 'suffered':
      return { ...event, ...tracker.changed(name, -damage) };
    case 'status':
      return { ...event, by: tracker.who(event.source as string), who: tracker.who(name) };
    case 'revived':
      return { type, ...tracker.arrival(name, event.health as number) };
    case 'doorstep':
      return { type: 'deathsDoor', ...tracker.arrival(name, 0) };
    case 'handback':
      return { type: 'autoStopped', who: tracker.who(name) };
    default:
      return name === undefined
        ? event
        : { ...event, who: tracker.who(name, event.side as Side | undefined) };
  }
}

/** Everyone in the frames on either side of a command, with their health as its events go by. */
class HealthTracker {
  private readonly bodies = new Map<
    string,
    { side: Side; kind?: string; health: number; maxHealth: number }
  >();

  constructor(states: readonly OldSides[]) {
    for (const { party, fallen = [], fight } of states) {
      for (const body of [...fallen, ...party.members])
        this.bodies.set(body.name, { ...body, side: 'party' });
      for (const body of fight?.monsters.members ?? [])
        this.bodies.set(body.name, { ...body, side: 'monsters' });
    }
  }

  /** A name that is in neither frame is a relic's, unless the event says otherwise. */
  who(name: string, side: Side = 'party'): unknown {
    const body = this.bodies.get(name);
    return identityOf(body?.side ?? side, name, body?.kind);
  }

  arrival(name: string, health?: number): Fields {
    const body = this.bodies.get(name) ?? { side: 'monsters', maxHealth: 0 };
    this.bodies.set(name, { ...body, health: health ?? body.maxHealth });
    return this.changed(name, 0);
  }

  changed(name: string, amount: number): Fields {
    const body = this.bodies.get(name) ?? { health: 0 };
    body.health = Math.max(0, body.health + amount);
    return { who: this.who(name), health: body.health };
  }
}
