import * as z from 'zod/mini';
import { THREAT_OUTCOMES } from '../../campaign/fight/forecast';
import { Foe, type FoeData, Hero, type HeroData } from '../../campaign/model/bodies';
import { type CampaignEvent, COMBATANT_EVENTS, PARTY_EVENTS } from '../../campaign/model/events';
import { type CampaignState, MEASURES, type PhaseName } from '../../campaign/model/state';
import { HeldStatuses } from '../../campaign/model/statuses';
import { type CampaignFrame, campaignRules, PHASES } from '../../campaign/rules';
import { checkedContent } from '../../content/checker';
import { aim, announcedEffects, group, outcome, status, twist } from '../../content/schema';
import { PLAY_LIMITS } from '../../core/limits';
import { count, exactly, fitting, parsedOnce, shortText, wholeFrom } from '../../core/schemas';
import { PARTY_LIMIT } from '../../dungeon/combatant';
import { frameOf } from '../../dungeon/rule-set';
import {
  actionList,
  amount,
  arrival,
  combatantSchema,
  commonEvents,
  commonState,
  fightSchema,
  level,
  partySchema,
  point,
  unpacking,
  vitals,
  who,
  wound,
} from '../dungeon/schemas';
import type { Reader } from '../game';
import { checkActions, patchReader } from '../patch-reader';
import { checkCampaignState, checkFloorMap, checkRewind } from './state-check';
import { campaignFromVersion1 } from './version-1';

const statuses = z.pipe(
  z.partialRecord(status, amount),
  z.transform((stored) => HeldStatuses.from(stored)),
);
const intent = z.object({
  name: shortText,
  aim,
  effects: parsedOnce(announcedEffects),
  target: z.nullable(who),
});

const hero = combatantSchema(
  'party',
  exactly<HeroData>()(z.object({ ...vitals, statuses, cooldowns: z.record(shortText, count) })),
  (data) => new Hero(data),
);

const foe = combatantSchema(
  'monsters',
  exactly<FoeData>()(
    z.object({ ...vitals, reward: amount, statuses, intent: z.optional(intent), movesMade: count }),
  ),
  (data) => new Foe(data),
);

const party = partySchema(hero);
const fight = fightSchema(foe);

const deeds = z.object({
  dealt: count,
  taken: count,
  healed: count,
  kills: count,
  moves: z.record(shortText, count),
  credits: z.optional(
    z.record(
      shortText,
      parsedOnce(
        z.object({ did: z.partialRecord(z.enum(MEASURES), count), laid: z.record(shortText, count) }),
      ),
    ),
  ),
  fall: z.optional(z.object({ to: shortText, floor: count })),
});

// A run from before a feature has none of it.
const supply = z._default(wholeFrom(0, PLAY_LIMITS.supply), 0);
const tallies = {
  focus: supply,
  deeds: z._default(parsedOnce(z.record(shortText, parsedOnce(deeds))), {}),
};

const offers = z.array(z.object({ id: shortText, price: amount })).check(z.maxLength(2 * PLAY_LIMITS.offers));

const state = z.object({
  ...tallies,
  difficulty: z._default(count, 0),
  torches: supply,
  cameFrom: z.optional(z.object(point)),
  learned: z._default(parsedOnce(z.array(shortText)), []),
  sites: z._default(parsedOnce(z.array(z.object({ ...point, scene: shortText }))), []),
  ...commonState,
  levels: parsedOnce(z.array(parsedOnce(fitting(level, checkFloorMap)))),
  phase: z.enum([...(Object.keys(PHASES) as PhaseName[]), 'won', 'lost']),
  party,
  fallen: z.array(hero),
  fight: z.nullable(fight),
  content: parsedOnce(checkedContent),
  lairs: parsedOnce(
    z.array(
      z.object({
        ...point,
        group,
        twist: z.optional(twist),
        pupil: z.optional(shortText),
        isOpening: z.optional(z.boolean()),
      }),
    ),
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
      actions: z
        .array(z.object({ verb: shortText, target: z.optional(count) }))
        .check(z.minLength(1), z.maxLength(PARTY_LIMIT)),
    }),
  ),
});

const frame = exactly<CampaignFrame>()(
  z.object({
    state: fitting<CampaignState>(state, checkCampaignState),
    actions: actionList,
    threats: z.array(
      z.object({
        attacker: shortText,
        target: shortText,
        damage: count,
        outcome: z.enum(THREAT_OUTCOMES),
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

export const campaignReader: Reader<CampaignFrame, CampaignEvent> = {
  ...patchReader(frame, unpacking(event), { 1: campaignFromVersion1 }),
  checkPlayable({ state, actions }) {
    checkActions(actions, frameOf(campaignRules, state).actions);
    checkRewind(state);
  },
};
