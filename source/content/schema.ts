import * as z from 'zod/mini';
import { BONUSES, type Content, OUTCOMES, TRIGGERS } from '../campaign/model/content';
import { AIMS, type Effect, type Scaling } from '../campaign/model/moves';
import { STATUS_NAMES } from '../campaign/model/statuses';
import { count, exactly, shortText, wholeFrom } from '../core/schemas';
import { PARTY_LIMIT } from '../dungeon/combatant';

const flag = z.optional(z.boolean());
const amount = z.int();
const range = z.readonly(z.tuple([count, count]));

export const aim = z.enum(AIMS);
export const status = z.enum(STATUS_NAMES);
export const levels = z.partialRecord(status, wholeFrom(0, 10_000));
export const offers = z.array(z.object({ id: shortText, price: count }));
export const group = z.array(shortText).check(z.minLength(1), z.maxLength(PARTY_LIMIT));

export const outcome = z.object({ does: z.enum(OUTCOMES), amount, chance: z.optional(count) });
export const twist = z.object({ name: shortText, status, amount, perPower: z.number() });

export const effect = exactly<Effect>()(
  z.discriminatedUnion('do', [
    z.object({
      do: z.literal('damage'),
      amount,
      times: z.optional(wholeFrom(1, 100)),
      pierce: flag,
      ranged: flag,
      drain: flag,
      finisher: flag,
      exploit: flag,
      plus: z.optional(z.enum(['block', 'wounds', 'poison'])),
      refund: z.optional(count),
    }),
    z.object({ do: z.literal('heal'), amount }),
    z.object({ do: z.literal('status'), status, amount, onSelf: flag }),
    z.object({ do: z.enum(['cure', 'glare', 'strip']) }),
    z.object({ do: z.enum(['focus', 'bleed']), amount }),
    z.object({ do: z.literal('summon'), monster: shortText }),
  ]),
);

const effects = z.array(
  exactly<Scaling>()(z.intersection(effect, z.object({ perPower: z.optional(z.number()) }))),
);
const entry = { id: shortText, name: shortText };
const numbers = { health: wholeFrom(1), power: count };
const cost = z.optional(count);
const mastery = z.optional(z.object({ aim: z.optional(aim), cost, effects: z.optional(effects) }));
const skill = z.object({ verb: shortText, name: shortText, aim, cooldown: count, cost, effects, mastery });
const boost = { bonus: z.enum(BONUSES), amount };
const anyRelic = { ...entry, perk: z.optional(z.object(boost)), drawback: z.optional(z.object(boost)) };
const relics = z.array(
  z.union([
    z.object({ ...anyRelic, ...boost }),
    z.object({ ...anyRelic, on: z.enum(TRIGGERS), aim, effects }),
  ]),
);
const move = z.object({ name: shortText, aim, prey: z.optional(z.enum(['weakest', 'strongest'])), effects });

const anyFloor = {
  name: shortText,
  scenery: shortText,
  motto: shortText,
  toughness: z.number(),
  ferocity: z.number(),
};
const floor = z.union([
  z.object({ ...anyFloor, groups: z.array(group), elites: z.array(group), boss: group, taunt: shortText }),
  z.object({
    ...anyFloor,
    natives: z.array(shortText),
    bosses: z.array(z.object({ id: shortText, taunt: shortText })),
  }),
]);

const option = z.object({ name: shortText, price: count, outcomes: z.array(outcome) });
const places = wholeFrom(0, 20);

const features = {
  edition: z.optional(count),
  focus: z.optional(z.object({ start: count, most: wholeFrom(0, 100) })),
  rotates: flag,
  deathEndsMoves: flag,
  lastStand: flag,
  relicsTearVeils: flag,
  safeFinds: flag,
  uniqueRelics: flag,
  startingRelic: flag,
  chronicle: flag,
  growth: z.optional(z.object({ mostSkills: count, health: count, power: count })),
  survey: z.optional(
    z.object({
      torches: places,
      fights: places,
      elites: places,
      events: places,
      groupHealth: count,
      eliteHealth: count,
      escortHealth: count,
      leader: z.number(),
    }),
  ),
  scenes: z.optional(
    z.array(z.object({ ...entry, picture: shortText, text: shortText, options: z.array(option) })),
  ),
  twists: z.optional(z.array(twist)),
  ladder: z.optional(relics),
};

export const content = exactly<Content>()(
  z.object({
    ...entry,
    ...features,
    note: shortText,
    goal: shortText,
    triumph: shortText,
    attack: skill,
    brace: skill,
    classes: z.array(
      z.object({
        id: shortText,
        hero: shortText,
        ...numbers,
        skills: z.array(skill),
        lessons: z.optional(z.array(skill)),
      }),
    ),
    defaultParty: group,
    monsters: z.array(
      z.object({ ...entry, ...numbers, traits: z.optional(levels), moves: z.array(move), answer: shortText }),
    ),
    relics,
    services: z.array(z.extend(outcome, entry)),
    floors: z.array(floor),
    trap: z.optional(z.object({ harmChance: count, treasure: range, mostDamage: count })),
    chest: z.optional(range),
    camp: z.array(shortText),
    shop: z.object({ relicPrice: range, services: offers }),
    relicsOnOffer: count,
    healthPerCoin: wholeFrom(1),
    afterBoss: z.object({ health: count, power: count, healing: count }),
    restlessRound: z.object({ usual: count, boss: count }),
    scar: count,
    score: z.object({ fight: count, treasure: count, health: count }),
  }),
);
