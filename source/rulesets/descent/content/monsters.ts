import type { Aim, Effect, Statuses } from '../../../dungeon/moves';
import { damage, gain, give, heal, summon } from './effects';

export interface MonsterMove {
  readonly name: string;
  readonly aim: Aim;
  /** Whom a move for one foe picks; by default, anyone. */
  readonly prey?: 'weakest' | 'strongest';
  readonly effects: (power: number) => Effect[];
}

export interface MonsterKind {
  readonly id: string;
  readonly name: string;
  readonly health: number;
  readonly power: number;
  readonly traits?: Statuses;
  /** Made in this order, round and round. */
  readonly moves: readonly MonsterMove[];
  /** The hint that the explain key gives. */
  readonly answer: string;
}

function blow(name: string, prey?: MonsterMove['prey']): MonsterMove {
  return { name, aim: 'foe', prey, effects: (power) => [damage(power)] };
}

export const MONSTERS: readonly MonsterKind[] = [
  {
    id: 'rat',
    name: 'Rat',
    health: 7,
    power: 3,
    moves: [blow('Gnaw')],
    answer: 'Rats come in numbers: strike them all at once.',
  },
  {
    id: 'goblin',
    name: 'Goblin',
    health: 14,
    power: 5,
    moves: [blow('Stab', 'weakest')],
    answer: 'It goes for whoever has the least health: guard or brace.',
  },
  {
    id: 'skeleton',
    name: 'Skeleton',
    health: 12,
    power: 4,
    traits: { armor: 2 },
    moves: [blow('Slash')],
    answer: 'Armor blunts small blows: pierce it, or use poison.',
  },
  {
    id: 'bat',
    name: 'Bat',
    health: 8,
    power: 4,
    traits: { charm: 40 },
    moves: [blow('Swoop')],
    answer: 'Hard to hit up close: ranged skills always land.',
  },
  {
    id: 'spider',
    name: 'Spider',
    health: 13,
    power: 3,
    moves: [
      { name: 'Bite', aim: 'foe', effects: (power) => [damage(power - 1), give('poison', power * 0.7)] },
      {
        name: 'Web',
        aim: 'foe',
        prey: 'strongest',
        effects: (power) => [damage(power - 1), give('stun', 1)],
      },
    ],
    answer: 'Poison and webs get past block: kill it early, or cure the victim.',
  },
  {
    id: 'ogre',
    name: 'Ogre',
    health: 30,
    power: 7,
    moves: [
      { name: 'Wind up', aim: 'self', effects: (power) => [gain('block', power / 4)] },
      { name: 'Smash', aim: 'foe', effects: (power) => [damage(power * 2.2)] },
    ],
    answer: 'It smashes every second round: stun it, weaken it or guard then.',
  },
  {
    id: 'shaman',
    name: 'Shaman',
    health: 13,
    power: 4,
    moves: [
      { name: 'Hex', aim: 'foe', prey: 'strongest', effects: (power) => [damage(power), give('weak', 1)] },
      { name: 'Chant', aim: 'allies', effects: (power) => [heal(power * 1.5)] },
    ],
    answer: 'It heals its whole side: kill it first, or poison its patients.',
  },
  {
    id: 'beetle',
    name: 'Fire Beetle',
    health: 18,
    power: 5,
    moves: [
      { name: 'Smoulder', aim: 'self', effects: () => [gain('might', 1)] },
      { name: 'Erupt', aim: 'foes', effects: (power) => [damage(power - 1, { ranged: true })] },
    ],
    answer: 'It burns everyone every second round: finish it before that, or ward.',
  },
  {
    id: 'thornback',
    name: 'Thornback',
    health: 18,
    power: 3,
    traits: { thorns: 2 },
    moves: [blow('Ram')],
    answer: 'It pricks whoever strikes it up close: use ranged skills or poison.',
  },
  {
    id: 'wolf',
    name: 'Wolf',
    health: 13,
    power: 4,
    moves: [
      blow('Maul'),
      { name: 'Howl', aim: 'allies', effects: (power) => [give('might', power / 3)] },
      blow('Maul'),
    ],
    answer: 'Each howl makes the whole pack stronger for good: thin it out quickly.',
  },
  {
    id: 'wraith',
    name: 'Wraith',
    health: 17,
    power: 5,
    moves: [{ name: 'Drain', aim: 'foe', effects: (power) => [damage(power, { drain: true })] }],
    answer: 'It heals by the health that it takes: block starves it.',
  },
  {
    id: 'necromancer',
    name: 'Necromancer',
    health: 20,
    power: 5,
    moves: [{ name: 'Raise', aim: 'self', effects: () => [summon('skeleton')] }, blow('Grave bolt')],
    answer: 'It raises Skeletons without end: go for it, not for them.',
  },
  {
    id: 'troll',
    name: 'Troll',
    health: 28,
    power: 6,
    traits: { regrowth: 5 },
    moves: [blow('Club')],
    answer: 'It heals every round: poison stops that, and so does killing it in one go.',
  },
  {
    id: 'golem',
    name: 'Golem',
    health: 20,
    power: 6,
    traits: { armor: 1 },
    moves: [
      { name: 'Shelter', aim: 'allies', effects: (power) => [give('block', power / 2)] },
      blow('Crush'),
    ],
    answer: 'It shields its side every second round: save your best blows for the gaps.',
  },
];
