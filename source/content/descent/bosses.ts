import type { MonsterKind } from '../../campaign/model/content';

export const BOSSES: readonly MonsterKind[] = [
  {
    id: 'barbarian',
    name: 'Barbarian',
    health: 105,
    power: 8,
    traits: { boss: 1, rage: 1 },
    moves: [
      { name: 'Chop', aim: 'foe', effects: [{ do: 'damage', amount: 0, perPower: 1, times: 2 }] },
      { name: 'Whirlwind', aim: 'foes', effects: [{ do: 'damage', amount: 0, perPower: 0.5 }] },
      {
        name: 'Overreach',
        aim: 'foe',
        prey: 'weakest',
        effects: [
          { do: 'damage', amount: 0, perPower: 1 },
          { do: 'status', status: 'exposed', amount: 2, onSelf: true },
        ],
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
      { name: 'Glare', aim: 'foe', prey: 'strongest', effects: [{ do: 'glare' }] },
      {
        name: 'Snakes',
        aim: 'foes',
        effects: [
          { do: 'damage', amount: 0, perPower: 0.5 },
          { do: 'status', status: 'poison', amount: 2 },
        ],
      },
      { name: 'Glare', aim: 'foe', effects: [{ do: 'glare' }] },
      {
        name: 'Tail lash',
        aim: 'foe',
        prey: 'weakest',
        effects: [{ do: 'damage', amount: 0, perPower: 1, times: 2 }],
      },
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
      { name: 'Claws', aim: 'foe', effects: [{ do: 'damage', amount: 0, perPower: 0.8, times: 2 }] },
      {
        name: 'Feed',
        aim: 'foe',
        prey: 'weakest',
        effects: [
          { do: 'damage', amount: 0, perPower: 1.5, drain: true },
          { do: 'status', status: 'exposed', amount: 2, onSelf: true },
        ],
      },
      {
        name: 'Night swarm',
        aim: 'foes',
        effects: [{ do: 'damage', amount: 0, perPower: 0.6, ranged: true }],
      },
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
      {
        name: 'Disarm',
        aim: 'foe',
        prey: 'strongest',
        effects: [
          { do: 'damage', amount: 0, perPower: 1 },
          { do: 'status', status: 'weak', amount: 2 },
        ],
      },
      { name: 'Firestorm', aim: 'foes', effects: [{ do: 'damage', amount: 0, perPower: 0.6, ranged: true }] },
      {
        name: 'Stunner',
        aim: 'foe',
        effects: [
          { do: 'damage', amount: 0, perPower: 1.5 },
          { do: 'status', status: 'stun', amount: 1 },
        ],
      },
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
      { name: 'Pile on', aim: 'foe', effects: [{ do: 'damage', amount: 0, perPower: 1 }] },
      { name: 'Stampede', aim: 'foes', effects: [{ do: 'damage', amount: 0, perPower: 0.4 }] },
      { name: 'Regroup', aim: 'self', effects: [{ do: 'heal', amount: 0, perPower: 2 }] },
    ],
    answer:
      'Each third of their health is one man, with his blows and armor. Pierce early; poison stops a Regroup.',
  },
];
