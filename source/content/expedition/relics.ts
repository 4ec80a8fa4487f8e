import type { Bonus, Boost, Relic, Scaling, Trigger } from '../../campaign/content';
import type { Aim } from '../../campaign/effects';
import { RELICS as DESCENT } from '../descent/relics';
import { fixed, focus, give, hit, idOf, MAGIC } from './shorthand';

function rule(name: string, bonus: Bonus, amount: number, drawback?: Boost): Relic {
  return { id: idOf(name), name, bonus, amount, drawback };
}

function when(name: string, on: Trigger, aim: Aim, effect: Scaling, drawback?: Boost): Relic {
  return { id: idOf(name), name, on, aim, effects: [effect], drawback };
}

function blast(amount: number): Scaling {
  return { do: 'damage', amount, ...MAGIC };
}

const CHANGED: readonly Relic[] = [
  rule('Hourglass', 'thrift', 2, { bonus: 'focus', amount: -2 }),
  rule('Chalice', 'heal', 8),
  rule('Viper Fang', 'poison', 4),
];

const NEW: readonly Relic[] = [
  when('Plague Mask', 'poisonedKill', 'foes', give('poison', 1)),
  when('Anvil', 'blockLeft', 'self', give('block', 1)),
  when('Battering Ram', 'blockLeft', 'frailest', hit(2, MAGIC)),
  when('Mirror Shield', 'blocked', 'foe', hit(1, MAGIC)),
  when('Greataxe', 'overkill', 'frailest', hit(1, MAGIC)),
  when('Brimming Cup', 'healed', 'self', give('block', 1)),
  when('Censer', 'healed', 'frailest', hit(2, MAGIC)),
  when('Lightning Rod', 'overflow', 'foes', hit(3, MAGIC)),
  when('Empty Bowl', 'spent', 'allies', fixed('block', 2)),
  when('Echo Shell', 'spent', 'self', fixed('echo'), { bonus: 'focus', amount: -1 }),
  when('Spark Stone', 'skill', 'frailest', hit(3, MAGIC)),
  when('Soul Jar', 'kill', 'self', focus(1)),
  when('Funeral Bell', 'kill', 'frailest', fixed('weak')),
  when('Prayer Beads', 'brace', 'self', focus(2)),
  when('Coiled Spring', 'brace', 'self', fixed('echo')),
  when('Thumbscrew', 'hindered', 'foe', fixed('exposed')),
  when('Branding Iron', 'hindered', 'foe', blast(9)),
  when("Martyr's Crown", 'hurt', 'self', fixed('might', 2)),
  when('Toad Skin', 'hurt', 'foe', fixed('poison', 2)),
  when('Phoenix Feather', 'deathsDoor', 'foes', blast(25)),
  when('Dawn Bell', 'fight', 'self', focus(3)),
  when('Oil Flask', 'fight', 'foes', fixed('volatile', 8)),
  when('Smoke Bomb', 'fight', 'allies', fixed('veil'), { bonus: 'health', amount: -8 }),
  when('Metronome', 'round', 'self', focus(1), { bonus: 'focus', amount: -1 }),
  when('Berserker Mask', 'round', 'allies', fixed('might'), { bonus: 'block', amount: -4 }),
  rule('Twin Blades', 'twin', 60),
  rule('Scythe', 'sweep', 55),
  rule('Longbow', 'reach', 1),
  rule('Blood Pact', 'blood', 5),
  rule('Amber', 'lingering', 1),
  rule('Deep Well', 'focus', 4),
  rule('Tinderbox', 'torches', 1),
  rule('Spyglass', 'choices', 2),
  rule("Merchant's Seal", 'prices', -40),
  rule("Scholar's Quill", 'study', 1),
  rule('Glass Sword', 'skill', 4, { bonus: 'health', amount: -2 }),
  rule('Cursed Gold', 'greed', 150, { bonus: 'ferocity', amount: 5 }),
];

export const RELICS: readonly Relic[] = [
  ...DESCENT.map((relic) => CHANGED.find(({ id }) => id === relic.id) ?? relic),
  ...NEW,
];

/** The rule that each difficulty adds to those below it, from 1. */
export const LADDER: readonly Relic[] = [
  rule('Hardy', 'toughness', 2),
  rule('Dear', 'prices', 20),
  when('Wary', 'fight', 'foes', fixed('block', 2)),
  rule('Sleepless', 'rest', -15),
  rule('Scarred', 'scar', 2),
  when('Bitter', 'kill', 'foes', fixed('might')),
  rule('Distracted', 'focus', -1),
  rule('Twisted', 'twisted', 1),
  rule('Fierce', 'ferocity', 4),
  rule('Dark', 'torches', -1),
];
