import { aim, content, effect, group, levels, offers, outcome, status, twist } from '../../content/schema';
import { count, exactly, parsedOnce, shortText } from '../../core/schemas';
import {
  actionList,
  arrival,
  commonEvents,
  commonState,
  fightSchema,
  isCoherent,
  partySchema,
  point,
  unpacking,
  vitals,
  who,
  wound,
} from '../dungeon/schemas';
import { Foe, type FoeData, Hero, type HeroData } from '../../campaign/model/bodies';
import { entryOf } from '../../campaign/model/content';
import { type CampaignEvent, COMBATANT_EVENTS, PARTY_EVENTS } from '../../campaign/model/events';
import type { CampaignState, PhaseName } from '../../campaign/model/state';
import { HeldStatuses } from '../../campaign/model/statuses';
import { allGoods } from '../../campaign/rewards/goods';
import { type CampaignFrame, PHASES } from '../../campaign/rules';
import * as z from 'zod/mini';
import { patchReader } from '../patch-reader';
import { campaignFromVersion1 } from './version-1';

const statuses = z.pipe(
  levels,
  z.transform((stored) => HeldStatuses.from(stored)),
);
const intent = z.object({ name: shortText, aim, effects: z.array(effect), target: z.nullable(who) });

const hero = z.pipe(
  exactly<HeroData>()(z.object({ ...vitals, statuses, cooldowns: z.record(shortText, count) })),
  z.transform((data) => new Hero(data)),
);

const foe = z.pipe(
  exactly<FoeData>()(
    z.object({ ...vitals, reward: count, statuses, intent: z.optional(intent), movesMade: count }),
  ),
  z.transform((data) => new Foe(data)),
);

const party = partySchema(hero);
const fight = fightSchema(foe);

const deeds = z.object({
  dealt: count,
  taken: count,
  healed: count,
  kills: count,
  moves: z.record(shortText, count),
  fall: z.optional(z.object({ to: shortText, floor: count })),
});

// A run from before a feature has none of it.
const countFromNothing = z._default(count, 0);
const tallies = {
  focus: countFromNothing,
  deeds: z._default(parsedOnce(z.record(shortText, parsedOnce(deeds))), {}),
};

const state = z.object({
  ...tallies,
  difficulty: countFromNothing,
  torches: countFromNothing,
  learned: z._default(parsedOnce(z.array(shortText)), []),
  sites: z._default(parsedOnce(z.array(z.object({ ...point, scene: shortText }))), []),
  ...commonState,
  phase: z.enum([...(Object.keys(PHASES) as PhaseName[]), 'won', 'lost']),
  party,
  fallen: z.array(hero),
  fight: z.nullable(fight),
  content: parsedOnce(content),
  lairs: parsedOnce(
    z.array(z.object({ ...point, group, twist: z.optional(twist), pupil: z.optional(shortText) })),
  ),
  relics: parsedOnce(z.array(shortText)),
  pool: parsedOnce(z.array(shortText)),
  offers,
  stock: z.nullable(offers),
  rewind: z.nullable(
    z.object({
      ...tallies,
      party,
      fight,
      actions: z.array(z.object({ verb: shortText, target: z.optional(count) })),
    }),
  ),
});

/** Whether all that a state names is in its own content. */
function fitsContent({ content: known, depth, party: { members }, ...held }: CampaignState): boolean {
  const goods = [...held.offers, ...(held.stock ?? [])];
  return (
    depth < known.floors.length &&
    members.every(({ kind }) => entryOf(known.classes, kind)) &&
    [...held.relics, ...held.pool].every((id) => entryOf(known.relics, id)) &&
    goods.every(({ id }) => allGoods(known).has(id))
  );
}

const frame = exactly<CampaignFrame>()(
  z.object({
    state: state.check(z.refine((parsed) => isCoherent(parsed) && fitsContent(parsed))),
    actions: actionList,
    threats: z.array(
      z.object({
        attacker: shortText,
        target: shortText,
        damage: count,
        outcome: z.enum(['hurt', 'deathsDoor', 'death']),
      }),
    ),
  }),
);

const event = exactly<CampaignEvent>()(
  z.discriminatedUnion('type', [
    ...commonEvents,
    z.object({ type: z.enum(PARTY_EVENTS) }),
    z.object({ type: z.enum(COMBATANT_EVENTS), who }),
    z.object({ type: z.enum(['summoned', 'revived']), ...arrival }),
    z.object({ type: z.literal('suffered'), status: z.union([status, z.literal('strain')]), ...wound }),
    z.object({ type: z.literal('focus'), by: who, amount: z.int() }),
    z.object({ type: z.enum(['scene', 'found', 'forfeited']), name: shortText }),
    z.object({ type: z.literal('gamble'), outcome, happened: z.boolean() }),
    z.object({ type: z.literal('sighted'), tiles: z.array(shortText) }),
    z.object({ type: z.literal('move'), who, move: shortText }),
    z.object({ type: z.literal('status'), by: who, who, status, amount: count }),
    z.object({ type: z.literal('took'), name: shortText, price: count }),
  ]),
);

export const campaignReader = patchReader(frame, unpacking(event), { 1: campaignFromVersion1 });
