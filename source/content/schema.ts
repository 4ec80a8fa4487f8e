// The shape of a campaign, and the range of each value. What must fit together is in `checker.ts`.

import * as z from 'zod/mini';
import { LEEWAY } from '../campaign/map/placements';
import { BONUSES, type Content, OUTCOMES, TRIGGERS } from '../campaign/model/content';
import { ROOM_KINDS } from '../campaign/model/features';
import { AIMS, type Effect, type Scaling } from '../campaign/model/moves';
import { STATUS_NAMES, type StatusLevels } from '../campaign/model/statuses';
import { PLAY_LIMITS } from '../core/limits';
import { exactly, numberBetween, picture, wholeBetween } from '../core/schemas';
import { PARTY_LIMIT } from '../dungeon/combatant';

export const CONTENT_LIMITS = {
  nameLength: 40,
  textLength: 400,
  /** Monsters, relics, services, events, twists, or the groups of a floor. */
  entries: 500,
  floors: 20,
  ladder: 20,
  classes: 9,
  /** A hero's, besides the attack and the brace: there are six keys. */
  skills: 4,
  lessons: 20,
  moves: 20,
  /** Of a move, a relic or an event's option. */
  effects: 6,
  times: 20,
  /** Fights, elites and events together. More may not find room on a floor. */
  places: 12,
  bonus: 1000,
  factor: 1000,
} as const;

const MOST = { ...PLAY_LIMITS, ...CONTENT_LIMITS };

function listOf<Item>(item: z.ZodMiniType<Item>, least: number, most: number): z.ZodMiniType<Item[]> {
  return z.array(item).check(z.minLength(least), z.maxLength(most));
}

// Ids are keys of objects, and every object has a `constructor`.
const id = z
  .string()
  .check(
    z.regex(
      /^(?!constructor$)[a-z][a-z0-9-]*$/,
      'must be small letters, digits and hyphens, and not "constructor"',
    ),
    z.maxLength(MOST.nameLength),
  );
const name = z.string().check(z.minLength(1), z.maxLength(MOST.nameLength));
const text = z.string().check(z.maxLength(MOST.textLength));
const flag = z.optional(z.boolean());
const amount = wholeBetween(0, MOST.amount);
const positive = wholeBetween(1, MOST.amount);
const signed = wholeBetween(-MOST.amount, MOST.amount);
const supply = wholeBetween(0, MOST.supply);
const percent = wholeBetween(0, 100);
const factor = numberBetween(0, MOST.factor);
const range = z.readonly(z.tuple([amount, amount]));

export const aim = z.enum(AIMS);
export const status = z.enum(STATUS_NAMES);
const statusLevels = z.strictObject(
  Object.fromEntries(STATUS_NAMES.map((each) => [each, z.optional(amount)])),
) as z.ZodMiniType<StatusLevels>;
export const group = listOf(id, 1, PARTY_LIMIT);
export const outcome = z.strictObject({
  does: z.enum(OUTCOMES),
  amount: signed,
  chance: z.optional(percent),
});
export const twist = z.strictObject({ name, status, amount, perPower: factor });

const damage = z.strictObject({
  do: z.literal('damage'),
  amount: signed,
  times: z.optional(wholeBetween(1, MOST.times)),
  pierce: flag,
  ranged: flag,
  drain: flag,
  finisher: flag,
  exploit: flag,
  plus: z.optional(z.enum(['block', 'wounds', 'poison'])),
  refund: z.optional(supply),
});
const otherEffects = [
  z.strictObject({ do: z.literal('heal'), amount }),
  z.strictObject({ do: z.literal('status'), status, amount, onSelf: flag }),
  z.strictObject({ do: z.enum(['cure', 'glare', 'strip']) }),
  z.strictObject({ do: z.literal('focus'), amount: signed }),
  z.strictObject({ do: z.literal('bleed'), amount }),
  z.strictObject({ do: z.literal('summon'), monster: id }),
] as const;

/** The effects of a move that a monster has announced. A restless one strikes twice as often. */
export const announcedEffects = listOf<Effect>(
  z.discriminatedUnion('do', [
    z.extend(damage, { times: z.optional(wholeBetween(1, 2 * MOST.times)) }),
    ...otherEffects,
  ]),
  0,
  MOST.effects,
);

const perPower = { perPower: z.optional(factor) };
const effects = listOf(
  z.discriminatedUnion('do', [
    z.extend(damage, perPower),
    ...otherEffects.map((each) => z.extend(each, perPower)),
  ]) as z.ZodMiniType<Scaling>,
  0,
  MOST.effects,
);

const entry = { id, name };
const look = { picture: z.optional(picture) };
const numbers = { health: positive, power: amount };
const cost = z.optional(supply);
const mastery = z.optional(z.strictObject({ aim: z.optional(aim), cost, effects: z.optional(effects) }));
const skill = z.strictObject({ verb: id, name, aim, cooldown: supply, cost, effects, mastery, ...look });
const heroClass = z.strictObject({
  id,
  hero: name,
  ...numbers,
  skills: listOf(skill, 0, MOST.skills),
  lessons: z.optional(listOf(skill, 0, MOST.lessons)),
  ...look,
});

const move = z.strictObject({ name, aim, prey: z.optional(z.enum(['weakest', 'strongest'])), effects });
const monster = z.strictObject({
  ...entry,
  ...numbers,
  traits: z.optional(statusLevels),
  moves: listOf(move, 1, MOST.moves),
  answer: text,
  ...look,
});

const boost = { bonus: z.enum(BONUSES), amount: wholeBetween(-MOST.bonus, MOST.bonus) };
const sideEffect = z.optional(z.strictObject(boost));
const anyRelic = { ...entry, perk: sideEffect, drawback: sideEffect, starter: flag, ...look };
const relic = z.union([
  z.strictObject({ ...anyRelic, ...boost }),
  z.strictObject({ ...anyRelic, on: z.enum(TRIGGERS), aim, effects: effects.check(z.minLength(1)) }),
]);

const anyFloor = {
  name,
  scenery: id,
  motto: text,
  toughness: numberBetween(0.1, MOST.factor),
  ferocity: factor,
};
const groups = listOf(group, 1, MOST.entries);
const floor = z.union([
  z.strictObject({ ...anyFloor, groups, elites: groups, boss: group, taunt: text }),
  z.strictObject({
    ...anyFloor,
    natives: listOf(id, 1, MOST.entries),
    bosses: listOf(z.strictObject({ id, taunt: text }), 1, MOST.entries),
    largestGroup: z.optional(wholeBetween(1, PARTY_LIMIT)),
    opening: z.optional(groups),
  }),
]);

const option = z.strictObject({ name, price: amount, outcomes: listOf(outcome, 1, MOST.effects) });
const mapEvent = z.strictObject({ ...entry, picture, text, options: listOf(option, 1, MOST.offers) });
const places = wholeBetween(0, MOST.places);
const rooms = listOf(z.enum(ROOM_KINDS), 0, MOST.places);

const features = {
  focus: z.optional(z.strictObject({ start: supply, most: supply })),
  growth: z.optional(
    z.strictObject({ mostSkills: wholeBetween(0, MOST.skills), health: amount, power: amount }),
  ),
  survey: z.optional(
    z.strictObject({
      torches: supply,
      fights: places,
      elites: places,
      events: places,
      groupHealth: wholeBetween(LEEWAY + 1, MOST.amount),
      eliteHealth: wholeBetween(LEEWAY + 1, MOST.amount),
      escortHealth: amount,
      leader: numberBetween(0.1, MOST.factor),
    }),
  ),
  route: z.optional(
    z.strictObject({
      always: rooms,
      extras: rooms,
      extraRooms: z.readonly(z.tuple([places, places])),
      unseen: places,
    }),
  ),
  partySize: z.optional(wholeBetween(1, PARTY_LIMIT)),
  rotates: flag,
  lastStand: flag,
  safeFinds: flag,
  uniqueRelics: flag,
  startingRelic: flag,
  chronicle: flag,
  deathEndsMoves: flag,
  relicsTearVeils: flag,
  firstWording: flag,
};

export const contentSchema = exactly<Content>()(
  z.strictObject({
    ...entry,
    ...features,
    edition: z.optional(amount),
    note: text,
    goal: text,
    triumph: text,
    attack: skill,
    brace: skill,
    classes: listOf(heroClass, PARTY_LIMIT, MOST.classes),
    defaultParty: group,
    monsters: listOf(monster, 1, MOST.entries),
    relics: listOf(relic, 0, MOST.entries),
    services: listOf(z.extend(outcome, entry), 1, MOST.entries),
    floors: listOf(floor, 1, MOST.floors),
    scenes: z.optional(listOf(mapEvent, 0, MOST.entries)),
    twists: z.optional(listOf(twist, 0, MOST.entries)),
    ladder: z.optional(listOf(relic, 0, MOST.ladder)),
    houseRules: z.optional(listOf(relic, 0, MOST.ladder)),
    trap: z.optional(z.strictObject({ harmChance: percent, treasure: range, mostDamage: amount })),
    chest: z.optional(range),
    camp: listOf(id, 1, MOST.offers),
    shop: z.strictObject({
      relicPrice: range,
      services: listOf(z.strictObject({ id, price: amount }), 0, MOST.offers),
    }),
    relicsOnOffer: wholeBetween(1, MOST.offers),
    healthPerCoin: positive,
    afterBoss: z.strictObject({ health: amount, power: amount, healing: percent }),
    restlessRound: z.strictObject({ usual: positive, boss: positive }),
    scar: amount,
    score: z.strictObject({ fight: amount, treasure: amount, health: amount }),
  }),
);
