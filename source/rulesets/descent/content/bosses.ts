import { damage, gain, give, GLARE, heal } from './effects';
import type { MonsterKind } from './monsters';

export const BOSSES: readonly MonsterKind[] = [
  {
    id: 'barbarian',
    name: 'Barbarian',
    health: 105,
    power: 8,
    traits: { boss: 1, rage: 1 },
    moves: [
      { name: 'Chop', aim: 'foe', effects: (power) => [damage(power, { times: 2 })] },
      { name: 'Whirlwind', aim: 'foes', effects: (power) => [damage(power / 2)] },
      {
        name: 'Overreach',
        aim: 'foe',
        prey: 'weakest',
        effects: (power) => [damage(power), gain('exposed', 2)],
      },
    ],
    answer:
      'Every blow he takes feeds his next one. Poison him early, and before a Whirlwind brace instead of hitting him.',
  },
  {
    id: 'medusa',
    name: 'Medusa',
    health: 105,
    power: 9,
    traits: { boss: 1, armor: 1 },
    moves: [
      { name: 'Glare', aim: 'foe', prey: 'strongest', effects: () => [GLARE] },
      { name: 'Snakes', aim: 'foes', effects: (power) => [damage(power / 2), give('poison', 2)] },
      { name: 'Glare', aim: 'foe', effects: () => [GLARE] },
      { name: 'Tail lash', aim: 'foe', prey: 'weakest', effects: (power) => [damage(power, { times: 2 })] },
    ],
    answer: 'Her Glare fails against anyone with block. Have her target brace, or guard or ward them.',
  },
  {
    id: 'vampire',
    name: 'Vampire',
    health: 88,
    power: 8,
    traits: { boss: 1, charm: 50 },
    moves: [
      { name: 'Claws', aim: 'foe', effects: (power) => [damage(power * 0.8, { times: 2 })] },
      {
        name: 'Feed',
        aim: 'foe',
        prey: 'weakest',
        effects: (power) => [damage(power * 1.5, { drain: true }), gain('exposed', 2)],
      },
      { name: 'Night swarm', aim: 'foes', effects: (power) => [damage(power * 0.6, { ranged: true })] },
    ],
    answer:
      'His charm fails while he is exposed, as he is after feeding. Strike then; until then shoot or poison.',
  },
  {
    id: 'harry-potter',
    name: 'Harry Potter',
    health: 50,
    power: 7,
    traits: { boss: 1, revive: 84 },
    moves: [
      { name: 'Disarm', aim: 'foe', prey: 'strongest', effects: (power) => [damage(power), give('weak', 2)] },
      { name: 'Firestorm', aim: 'foes', effects: (power) => [damage(power * 0.6, { ranged: true })] },
      { name: 'Stunner', aim: 'foe', effects: (power) => [damage(power * 1.5), give('stun', 1)] },
    ],
    answer: 'He gets up once. Fell him while he is poisoned, weak or exposed, and he rises with only half.',
  },
  {
    id: 'blue-men',
    name: 'Blue Men',
    health: 150,
    power: 6,
    traits: { boss: 1, mob: 3 },
    moves: [
      { name: 'Pile on', aim: 'foe', effects: (power) => [damage(power)] },
      { name: 'Stampede', aim: 'foes', effects: (power) => [damage(power * 0.4)] },
      { name: 'Regroup', aim: 'self', effects: (power) => [heal(power * 2)] },
    ],
    answer:
      'Each third of their health is one man, with his blows and armor. Pierce early; poison stops a Regroup.',
  },
];
