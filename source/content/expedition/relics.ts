import type { Relic } from '../../campaign/model/content';
import { RELICS as DESCENT } from '../descent/relics';
import { and, but, fixed, focus, give, heal, hit, MAGIC, rule, when } from '../shorthand/index';

/** The relics of Descent that are different here. */
const CHANGED: readonly Relic[] = [
  rule('Grimoire', 'skill', 4),
  rule('Chalice', 'heal', 8),
  rule('Tower Shield', 'block', 4),
  rule('Viper Fang', 'poison', 6),
  when('Bramble', 'fight', 'allies', give('thorns', 3)),
  when('Buckler', 'fight', 'allies', give('block', 3)),
  when('Guardian Idol', 'round', 'weakest', give('block', 3)),
  but(rule('Hourglass', 'thrift', 2), 'focus', -2),
  when('Iron Plate', 'fight', 'allies', fixed('armor', 2)),
  when('Lantern', 'kill', 'foes', fixed('exposed')),
  when('Firebomb', 'fight', 'foes', hit(6, MAGIC)),
  when('Miasma Jar', 'fight', 'foes', give('poison', 3)),
  when('Storm Flask', 'round', 'foes', hit(2, MAGIC)),
  when('Powder Keg', 'kill', 'foes', hit(6, MAGIC)),
  but(when('Troll Moss', 'round', 'weakest', { do: 'heal', amount: 1 }), 'health', -5),
  when('Parry Dagger', 'attack', 'self', give('block', 3)),
  when('Leech Ring', 'kill', 'weakest', heal(1)),
  when('Last Prayer', 'deathsDoor', 'allies', give('block', 5)),
  when('Bandages', 'victory', 'allies', heal(3)),
];

const NEW: readonly Relic[] = [
  when('Plague Mask', 'poisonedKill', 'foes', give('poison', 1)),
  and(when('Anvil', 'blockLeft', 'self', give('block', 0.5)), 'block', 2),
  and(when('Battering Ram', 'blockLeft', 'frailest', hit(0.5, MAGIC)), 'block', 2),
  when('Mirror Shield', 'blocked', 'foe', hit(1, MAGIC)),
  when('Greataxe', 'overkill', 'frailest', hit(2, MAGIC)),
  when('Brimming Cup', 'healed', 'self', give('block', 2)),
  when('Censer', 'healed', 'frailest', hit(3, MAGIC)),
  when('Lightning Rod', 'overflow', 'foes', hit(12, MAGIC)),
  when('Empty Bowl', 'spent', 'allies', fixed('block', 2)),
  and(when('Echo Shell', 'spent', 'self', fixed('echo')), 'skill', 1),
  when('Spark Stone', 'skill', 'frailest', hit(3, MAGIC)),
  when('Soul Jar', 'kill', 'self', focus(1)),
  but(when('Funeral Bell', 'kill', 'frailest', fixed('stun')), 'attack', -1),
  when('Prayer Beads', 'blocked', 'self', focus(1)),
  and(when('Coiled Spring', 'brace', 'self', focus(1)), 'block', 2),
  when('Thumbscrew', 'hindered', 'foe', fixed('exposed', 2)),
  when('Branding Iron', 'hindered', 'foe', hit(9, MAGIC)),
  when("Martyr's Crown", 'hurt', 'self', fixed('might', 2)),
  when('Toad Skin', 'hurt', 'foe', fixed('poison', 2)),
  when('Phoenix Feather', 'deathsDoor', 'foes', hit(8, MAGIC)),
  when('Dawn Bell', 'fight', 'self', focus(3)),
  when('Oil Flask', 'attack', 'foe', give('volatile', 6)),
  but(when('Smoke Bomb', 'fight', 'allies', fixed('veil')), 'toughness', 20),
  but(when('Metronome', 'round', 'self', focus(1)), 'focus', -1),
  but(when('Berserker Mask', 'round', 'allies', fixed('might')), 'block', -4),
  rule('Twin Blades', 'twin', 60),
  rule('Scythe', 'sweep', 80),
  and(rule('Longbow', 'reach', 1), 'attack', 1),
  rule('Blood Pact', 'blood', 6),
  and(rule('Amber', 'lingering', 1), 'poison', 4),
  and(when('Deep Well', 'victory', 'self', focus(2)), 'focus', 4),
  rule('Tinderbox', 'torches', 1),
  and(rule('Spyglass', 'choices', 2), 'prices', -15),
  rule("Merchant's Seal", 'prices', -40),
  rule("Scholar's Quill", 'study', 2),
  but(rule('Glass Sword', 'skill', 6), 'health', -2),
  but(rule('Cursed Gold', 'greed', 100), 'ferocity', 5),
];

export const RELICS: readonly Relic[] = [
  ...DESCENT.map((relic) => CHANGED.find(({ id }) => id === relic.id) ?? relic),
  ...NEW,
];

/** The rule that each difficulty adds to those below it, from 1. */
export const LADDER: readonly Relic[] = [
  when('Bitter', 'kill', 'frailest', fixed('might')),
  rule('Dear', 'prices', 20),
  when('Wary', 'fight', 'foes', give('block', 1)),
  rule('Distracted', 'focus', -1),
  rule('Sleepless', 'rest', -15),
  rule('Scarred', 'scar', 2),
  rule('Meagre', 'choices', -1),
  when('Bloodthirsty', 'deathsDoor', 'foes', fixed('might', 3)),
  when('Startled', 'fight', 'self', focus(-1)),
  rule('Twisted', 'twisted', 1),
];
