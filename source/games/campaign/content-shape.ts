import * as z from 'zod/mini';
import { BONUSES, type Content, type Scaling, TRIGGERS } from '../../campaign/content';
import { AIMS, type Effect } from '../../campaign/effects';
import { STATUS_NAMES } from '../../campaign/statuses';
import { PARTY_LIMIT } from '../../dungeon/party';
import { count, exactly, name, wholeFrom } from '../shapes';

const flag = z.optional(z.boolean());
const amount = z.int();
const range = z.readonly(z.tuple([count, count]));

export const aim = z.enum(AIMS);
export const status = z.enum(STATUS_NAMES);
export const levels = z.partialRecord(status, wholeFrom(0, 10_000));
export const offers = z.array(z.object({ id: name, price: count }));
export const group = z.array(name).check(z.minLength(1), z.maxLength(PARTY_LIMIT));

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
    }),
    z.object({ do: z.literal('heal'), amount }),
    z.object({ do: z.literal('status'), status, amount, onSelf: flag }),
    z.object({ do: z.enum(['cure', 'glare']) }),
    z.object({ do: z.literal('summon'), monster: name }),
  ]),
);

const effects = z.array(
  exactly<Scaling>()(z.intersection(effect, z.object({ perPower: z.optional(z.number()) }))),
);
const entry = { id: name, name };
const numbers = { health: wholeFrom(1), power: count };
const skill = z.object({ verb: name, name, aim, cooldown: count, effects });
const move = z.object({ name, aim, prey: z.optional(z.enum(['weakest', 'strongest'])), effects });

const floor = z.object({
  name,
  scenery: name,
  motto: name,
  toughness: z.number(),
  ferocity: z.number(),
  groups: z.array(group),
  elites: z.array(group),
  boss: group,
  taunt: name,
});

export const content = exactly<Content>()(
  z.object({
    ...entry,
    note: name,
    goal: name,
    triumph: name,
    attack: skill,
    brace: skill,
    classes: z.array(z.object({ id: name, hero: name, ...numbers, skills: z.array(skill) })),
    defaultParty: group,
    monsters: z.array(
      z.object({ ...entry, ...numbers, traits: z.optional(levels), moves: z.array(move), answer: name }),
    ),
    relics: z.array(
      z.union([
        z.object({ ...entry, bonus: z.enum(BONUSES), amount }),
        z.object({ ...entry, on: z.enum(TRIGGERS), aim, effects: z.array(effect) }),
      ]),
    ),
    services: z.array(z.object({ ...entry, does: z.enum(['heal', 'grow', 'raise']), amount })),
    floors: z.array(floor),
    trap: z.object({ harmChance: count, treasure: range, mostDamage: count }),
    chest: range,
    camp: z.array(name),
    shop: z.object({ relicPrice: range, services: offers }),
    relicsOnOffer: count,
    healthPerCoin: wholeFrom(1),
    afterBoss: z.object({ health: count, power: count, healing: count }),
    restlessRound: z.object({ usual: count, boss: count }),
    scar: count,
    score: z.object({ fight: count, treasure: count, health: count }),
  }),
);
