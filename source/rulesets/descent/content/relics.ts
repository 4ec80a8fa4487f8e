import type { Aim, Effect } from '../../../dungeon/moves';
import { damage, give, heal } from './effects';

/** What a relic can add to, for as long as it is held. */
export type Bonus = 'attack' | 'skill' | 'heal' | 'block' | 'poison' | 'haste' | 'greed' | 'health';

export type Trigger = 'fight' | 'round' | 'attack' | 'kill' | 'doorstep' | 'victory';

export interface BonusRelic {
  readonly id: string;
  readonly name: string;
  readonly bonus: Bonus;
  readonly amount: number;
}

export interface TriggeredRelic {
  readonly id: string;
  readonly name: string;
  readonly on: Trigger;
  /** `self` is the member who set it off, and `foe` the monster that they attacked. */
  readonly aim: Aim;
  readonly effects: readonly Effect[];
}

/** Every copy of a relic counts. */
export type Relic = BonusRelic | TriggeredRelic;

export const RELICS: readonly Relic[] = [
  { id: 'whetstone', name: 'Whetstone', bonus: 'attack', amount: 2 },
  { id: 'grimoire', name: 'Grimoire', bonus: 'skill', amount: 2 },
  { id: 'chalice', name: 'Chalice', bonus: 'heal', amount: 6 },
  { id: 'tower-shield', name: 'Tower Shield', bonus: 'block', amount: 3 },
  { id: 'viper-fang', name: 'Viper Fang', bonus: 'poison', amount: 4 },
  { id: 'hourglass', name: 'Hourglass', bonus: 'haste', amount: 1 },
  { id: 'gilded-purse', name: 'Gilded Purse', bonus: 'greed', amount: 60 },
  { id: 'giants-heart', name: "Giant's Heart", bonus: 'health', amount: 6 },
  { id: 'iron-plate', name: 'Iron Plate', on: 'fight', aim: 'allies', effects: [give('armor', 1)] },
  { id: 'buckler', name: 'Buckler', on: 'fight', aim: 'allies', effects: [give('block', 6)] },
  { id: 'bramble', name: 'Bramble', on: 'fight', aim: 'allies', effects: [give('thorns', 3)] },
  { id: 'war-drum', name: 'War Drum', on: 'fight', aim: 'allies', effects: [give('might', 1)] },
  {
    id: 'firebomb',
    name: 'Firebomb',
    on: 'fight',
    aim: 'foes',
    effects: [damage(5, { ranged: true, pierce: true })],
  },
  { id: 'miasma-jar', name: 'Miasma Jar', on: 'fight', aim: 'foes', effects: [give('poison', 3)] },
  { id: 'dread-horn', name: 'Dread Horn', on: 'fight', aim: 'foes', effects: [give('weak', 1)] },
  { id: 'lantern', name: 'Lantern', on: 'fight', aim: 'foes', effects: [give('exposed', 1)] },
  { id: 'troll-moss', name: 'Troll Moss', on: 'round', aim: 'weakest', effects: [heal(2)] },
  { id: 'guardian-idol', name: 'Guardian Idol', on: 'round', aim: 'weakest', effects: [give('block', 5)] },
  {
    id: 'storm-flask',
    name: 'Storm Flask',
    on: 'round',
    aim: 'foes',
    effects: [damage(2, { ranged: true, pierce: true })],
  },
  { id: 'nettle', name: 'Nettle', on: 'attack', aim: 'foe', effects: [give('poison', 1)] },
  { id: 'parry-dagger', name: 'Parry Dagger', on: 'attack', aim: 'self', effects: [give('block', 3)] },
  { id: 'leech-ring', name: 'Leech Ring', on: 'kill', aim: 'weakest', effects: [heal(5)] },
  {
    id: 'powder-keg',
    name: 'Powder Keg',
    on: 'kill',
    aim: 'foes',
    effects: [damage(6, { ranged: true, pierce: true })],
  },
  { id: 'trophy-belt', name: 'Trophy Belt', on: 'kill', aim: 'allies', effects: [give('might', 2)] },
  { id: 'last-prayer', name: 'Last Prayer', on: 'doorstep', aim: 'allies', effects: [give('block', 15)] },
  { id: 'bandages', name: 'Bandages', on: 'victory', aim: 'allies', effects: [heal(2)] },
];
