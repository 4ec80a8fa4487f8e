import type { MonsterKind } from '../../campaign/model/content';

export const MONSTERS: readonly MonsterKind[] = [
  {
    id: 'rat',
    name: 'Rat',
    health: 7,
    power: 3,
    moves: [{ name: 'Gnaw', aim: 'foe', effects: [{ do: 'damage', amount: 0, perPower: 1 }] }],
    answer: 'Rats come in numbers: strike them all at once.',
  },
  {
    id: 'goblin',
    name: 'Goblin',
    health: 14,
    power: 5,
    moves: [
      { name: 'Stab', aim: 'foe', prey: 'weakest', effects: [{ do: 'damage', amount: 0, perPower: 1 }] },
    ],
    answer: 'It goes for whoever has the least health: guard or brace.',
  },
  {
    id: 'skeleton',
    name: 'Skeleton',
    health: 12,
    power: 4,
    traits: { armor: 2 },
    moves: [{ name: 'Slash', aim: 'foe', effects: [{ do: 'damage', amount: 0, perPower: 1 }] }],
    answer: 'Armor blunts small blows: pierce it, or use poison.',
  },
  {
    id: 'bat',
    name: 'Bat',
    health: 8,
    power: 4,
    traits: { charm: 40 },
    moves: [{ name: 'Swoop', aim: 'foe', effects: [{ do: 'damage', amount: 0, perPower: 1 }] }],
    answer: 'Hard to hit up close: ranged skills always land.',
  },
  {
    id: 'spider',
    name: 'Spider',
    health: 13,
    power: 3,
    moves: [
      {
        name: 'Bite',
        aim: 'foe',
        effects: [
          { do: 'damage', amount: -1, perPower: 1 },
          { do: 'status', status: 'poison', amount: 0, perPower: 0.7 },
        ],
      },
      {
        name: 'Web',
        aim: 'foe',
        prey: 'strongest',
        effects: [
          { do: 'damage', amount: -1, perPower: 1 },
          { do: 'status', status: 'stun', amount: 1 },
        ],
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
      {
        name: 'Wind up',
        aim: 'self',
        effects: [{ do: 'status', status: 'block', amount: 0, perPower: 0.25, onSelf: true }],
      },
      { name: 'Smash', aim: 'foe', effects: [{ do: 'damage', amount: 0, perPower: 2.2 }] },
    ],
    answer: 'It smashes every second round: stun it, weaken it or guard then.',
  },
  {
    id: 'shaman',
    name: 'Shaman',
    health: 13,
    power: 4,
    moves: [
      {
        name: 'Hex',
        aim: 'foe',
        prey: 'strongest',
        effects: [
          { do: 'damage', amount: 0, perPower: 1 },
          { do: 'status', status: 'weak', amount: 1 },
        ],
      },
      { name: 'Chant', aim: 'allies', effects: [{ do: 'heal', amount: 0, perPower: 1.5 }] },
    ],
    answer: 'It heals its whole side: kill it first, or poison its patients.',
  },
  {
    id: 'beetle',
    name: 'Fire Beetle',
    health: 18,
    power: 5,
    moves: [
      {
        name: 'Smoulder',
        aim: 'self',
        effects: [{ do: 'status', status: 'might', amount: 1, onSelf: true }],
      },
      { name: 'Erupt', aim: 'foes', effects: [{ do: 'damage', amount: -1, perPower: 1, ranged: true }] },
    ],
    answer: 'It burns everyone every second round: finish it before that, or ward.',
  },
  {
    id: 'thornback',
    name: 'Thornback',
    health: 18,
    power: 3,
    traits: { thorns: 2 },
    moves: [{ name: 'Ram', aim: 'foe', effects: [{ do: 'damage', amount: 0, perPower: 1 }] }],
    answer: 'It pricks whoever strikes it up close: use ranged skills or poison.',
  },
  {
    id: 'wolf',
    name: 'Wolf',
    health: 13,
    power: 4,
    moves: [
      { name: 'Maul', aim: 'foe', effects: [{ do: 'damage', amount: 0, perPower: 1 }] },
      {
        name: 'Howl',
        aim: 'allies',
        effects: [{ do: 'status', status: 'might', amount: 0, perPower: 1 / 3 }],
      },
      { name: 'Maul', aim: 'foe', effects: [{ do: 'damage', amount: 0, perPower: 1 }] },
    ],
    answer: 'Each howl makes the whole pack stronger for good: thin it out quickly.',
  },
  {
    id: 'wraith',
    name: 'Wraith',
    health: 17,
    power: 5,
    moves: [{ name: 'Drain', aim: 'foe', effects: [{ do: 'damage', amount: 0, perPower: 1, drain: true }] }],
    answer: 'It heals by the health that it takes: block starves it.',
  },
  {
    id: 'necromancer',
    name: 'Necromancer',
    health: 20,
    power: 5,
    moves: [
      { name: 'Raise', aim: 'self', effects: [{ do: 'summon', monster: 'skeleton' }] },
      { name: 'Grave bolt', aim: 'foe', effects: [{ do: 'damage', amount: 0, perPower: 1 }] },
    ],
    answer: 'It raises Skeletons without end: go for it, not for them.',
  },
  {
    id: 'troll',
    name: 'Troll',
    health: 28,
    power: 6,
    traits: { regrowth: 5 },
    moves: [{ name: 'Club', aim: 'foe', effects: [{ do: 'damage', amount: 0, perPower: 1 }] }],
    answer: 'It heals every round: poison stops that, and so does killing it in one go.',
  },
  {
    id: 'golem',
    name: 'Golem',
    health: 20,
    power: 6,
    traits: { armor: 1 },
    moves: [
      {
        name: 'Shelter',
        aim: 'allies',
        effects: [{ do: 'status', status: 'block', amount: 0, perPower: 0.5 }],
      },
      { name: 'Crush', aim: 'foe', effects: [{ do: 'damage', amount: 0, perPower: 1 }] },
    ],
    answer: 'It shields its side every second round: save your best blows for the gaps.',
  },
];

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
