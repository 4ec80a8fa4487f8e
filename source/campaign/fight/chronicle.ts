import { sum } from '../../core/lists';
import type { Identity } from '../../dungeon/combatant';
import { monstersOf } from '../../dungeon/state';
import { NOBODY } from '../model/bodies';
import { lookUp } from '../model/content';
import type { CampaignEvent, WoundCause } from '../model/events';
import { boostsOf } from '../model/relics';
import { knownSkills } from '../model/skills';
import type { CampaignPhase, CampaignState, Chronicle, Credit, HeroStats, Measure } from '../model/state';
import type { Status } from '../model/statuses';

export const BY_RELICS = 'relics';
export const NO_STATS: HeroStats = { dealt: 0, taken: 0, healed: 0, kills: 0, moves: {} };

/** Adds what happens in a phase to the members' stats. Looking ahead skips the counting. */
export function chronicled(phase: CampaignPhase): CampaignPhase {
  return {
    actions: (state) => phase.actions(state),
    apply(change, action) {
      if (!change.current.content.chronicle) return phase.apply(change, action);
      const [earlier, before] = [change.events.length, { ...change.current }];
      phase.apply(change, action);
      const { deeds, depth } = change.current;
      const events = change.events.slice(earlier);
      const credits = new Credits(tallied(deeds, events, depth + 1), before);
      for (const event of events) credits.hear(event);
      change.set({ deeds: credits.close(change.current) });
    },
  };
}

function tallied(before: Chronicle, events: readonly CampaignEvent[], floor: number): Chronicle {
  const chronicle = { ...before };
  const note = (who: Identity | undefined, added: (stats: HeroStats) => Partial<HeroStats>): void => {
    const key = !who || who.id === NOBODY ? BY_RELICS : who.kind;
    const stats = chronicle[key] ?? NO_STATS;
    chronicle[key] = { ...stats, ...added(stats) };
  };
  let striker: Identity | undefined;
  for (const event of events) {
    if (!('who' in event)) continue;
    const isOurs = event.who.side === 'party';
    if (event.type === 'attack' || event.type === 'suffered') {
      striker = event.type === 'attack' ? event.by : undefined;
      if (isOurs) note(event.who, ({ taken }) => ({ taken: taken + event.damage }));
      else note(striker, ({ dealt }) => ({ dealt: dealt + event.damage }));
    } else if (event.type === 'fell') {
      if (isOurs) note(event.who, () => ({ fall: { to: striker?.name ?? '', floor } }));
      else note(striker, ({ kills }) => ({ kills: kills + 1 }));
    } else if (event.type === 'heal' && isOurs)
      note(event.by, ({ healed }) => ({ healed: healed + event.amount }));
    else if (event.type === 'move' && isOurs)
      note(event.who, ({ moves }) => ({
        moves: { ...moves, [event.move]: (ownEntry(moves, event.move) ?? 0) + 1 },
      }));
  }
  return chronicle;
}

/** A skill may be called `toString`, which every object has. */
function ownEntry<Value>(
  table: Readonly<Record<string, Value>> | undefined,
  name: string,
): Value | undefined {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}

/** A class and a skill's verb, or `BY_RELICS` and a relic's id. */
type Source = readonly [owner: string, id: string];

export function creditOf(deeds: Chronicle, [owner, id]: Source): Credit {
  return ownEntry(deeds[owner]?.credits, id) ?? { did: {}, laid: {} };
}

/** The statuses that wound later, on behalf of whatever laid them. */
const WOUNDING: readonly Status[] = ['poison', 'thorns'];

function bearerKey({ side, id }: Identity, status: Status): string {
  return `${side} ${id} ${status}`;
}

/** Follows the events of one command, and gives each to the skill or the relic that it is owed to. */
class Credits {
  /** The skill that is being used. A plain attack has no event of its own. */
  private skill: Source | undefined;
  /** What last wounded a monster, and the member whom a monster last struck. */
  private wounder: Source | undefined;
  private struck: Identity | undefined;

  constructor(
    private deeds: Chronicle,
    private readonly state: CampaignState,
  ) {}

  hear(event: CampaignEvent): void {
    if (event.type === 'move' || event.type === 'stunned')
      this.skill = event.type === 'move' ? this.skillNamed(event.who, event.move) : undefined;
    if (event.type === 'suffered' && event.who.side === 'monsters')
      this.creditWound(event.who, event.status, event.damage);
    if (!('by' in event)) return;
    const source = this.sourceOf(event.by);
    if (!source) {
      if (event.type === 'attack') this.struck = event.who;
    } else if (event.type === 'attack') {
      this.wounder = source;
      this.credit(source, 'damage', event.damage);
    } else if (event.type === 'status') {
      this.credit(source, event.status, event.amount);
      if (WOUNDING.includes(event.status)) this.lay(source, bearerKey(event.who, event.status), event.amount);
    } else this.credit(source, event.type === 'heal' ? 'healing' : 'focus', event.amount);
  }

  /** The chronicle, without what was laid on those who no longer bear it. */
  close(state: CampaignState): Chronicle {
    const borne = [...state.party.members, ...monstersOf(state)].flatMap(({ who, statuses }) =>
      WOUNDING.filter((status) => statuses.of(status) > 0).map((status) => bearerKey(who, status)),
    );
    for (const source of this.sources()) {
      const entries = Object.entries(creditOf(this.deeds, source).laid);
      const kept = entries.filter(([key]) => borne.includes(key));
      if (kept.length < entries.length)
        this.update(source, ({ did }) => ({ did, laid: Object.fromEntries(kept) }));
    }
    return this.deeds;
  }

  private skillNamed({ side, kind }: Identity, name: string): Source | undefined {
    const skills = side === 'party' ? [...knownSkills(this.state, kind), this.state.content.brace] : [];
    const skill = skills.find((each) => each.name === name);
    return skill && [kind, skill.verb];
  }

  private sourceOf({ side, id, kind }: Identity): Source | undefined {
    if (side !== 'party') return undefined;
    if (id === NOBODY) return [BY_RELICS, kind];
    if (this.skill?.[0] !== kind) this.skill = [kind, this.state.content.attack.verb];
    return this.skill;
  }

  /** A blast is owed to the blow that set it off. Poison and thorns are shared out as they were laid. */
  private creditWound(who: Identity, cause: WoundCause, damage: number): void {
    if (cause === 'volatile' && this.wounder) this.add(this.wounder, 'damage', damage);
    const bearer = cause === 'thorns' ? this.struck : who;
    if (!bearer || (cause !== 'poison' && cause !== 'thorns')) return;
    const laidBy = (source: Source): number =>
      creditOf(this.deeds, source).laid[bearerKey(bearer, cause)] ?? 0;
    const layers = this.sources().filter((source) => laidBy(source) > 0);
    let [damageLeft, laidLeft] = [damage, sum(layers, laidBy)];
    for (const source of layers) {
      const share = Math.round((damageLeft * laidBy(source)) / laidLeft);
      [damageLeft, laidLeft] = [damageLeft - share, laidLeft - laidBy(source)];
      this.add(source, 'damage', share);
      this.wounder = source;
    }
  }

  /** What a skill does is in part the doing of the relics that add to it. */
  private credit(source: Source, measure: Measure, amount: number): void {
    this.add(source, measure, amount);
    if (source[0] === BY_RELICS) return;
    const { content, relics } = this.state;
    const blow = source[1] === content.attack.verb ? 'attack' : 'skill';
    const bonus = measure === 'damage' ? blow : measure === 'healing' ? 'heal' : measure;
    if (bonus === 'focus') return;
    for (const id of relics)
      for (const boost of boostsOf(lookUp(content.relics, id)))
        if (boost.bonus === bonus) this.add([BY_RELICS, id], 'added', Math.min(boost.amount, amount));
  }

  private add(source: Source, measure: Measure, amount: number): void {
    if (amount > 0)
      this.update(source, ({ did, laid }) => ({
        laid,
        did: { ...did, [measure]: (did[measure] ?? 0) + amount },
      }));
  }

  private lay(source: Source, key: string, amount: number): void {
    this.update(source, ({ did, laid }) => ({ did, laid: { ...laid, [key]: (laid[key] ?? 0) + amount } }));
  }

  private update(source: Source, changed: (credit: Credit) => Credit): void {
    const [owner, id] = source;
    const stats = this.deeds[owner] ?? NO_STATS;
    const credits = { ...stats.credits, [id]: changed(creditOf(this.deeds, source)) };
    this.deeds = { ...this.deeds, [owner]: { ...stats, credits } };
  }

  private sources(): Source[] {
    return Object.entries(this.deeds).flatMap(([owner, { credits = {} }]) =>
      Object.keys(credits).map((id): Source => [owner, id]),
    );
  }
}
