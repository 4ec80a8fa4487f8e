import type { HeroClass, Skill } from '../../campaign/model/content';

export const ATTACK: Skill = {
  verb: 'target',
  name: 'Attack',
  aim: 'foe',
  cooldown: 1,
  effects: [{ do: 'damage', amount: 0, perPower: 1 }],
};

export const BRACE: Skill = {
  verb: 'brace',
  name: 'Brace',
  aim: 'self',
  cooldown: 1,
  effects: [{ do: 'status', status: 'block', amount: 0, perPower: 1 }],
};

export const CLASSES: readonly HeroClass[] = [
  {
    id: 'bard',
    hero: 'Linnet',
    health: 24,
    power: 4,
    skills: [
      {
        verb: 'inspire',
        name: 'Inspire',
        aim: 'allies',
        cooldown: 4,
        effects: [{ do: 'status', status: 'might', amount: 0, perPower: 1 / 3 }],
      },
      {
        verb: 'lull',
        name: 'Lull',
        aim: 'foes',
        cooldown: 4,
        effects: [{ do: 'status', status: 'weak', amount: 1 }],
      },
    ],
  },
  {
    id: 'ranger',
    hero: 'Kestrel',
    health: 24,
    power: 5,
    skills: [
      {
        verb: 'mark',
        name: 'Mark',
        aim: 'foe',
        cooldown: 3,
        effects: [
          { do: 'damage', amount: 0, perPower: 0.8, ranged: true },
          { do: 'status', status: 'exposed', amount: 1 },
        ],
      },
      {
        verb: 'snipe',
        name: 'Snipe',
        aim: 'foe',
        cooldown: 3,
        effects: [{ do: 'damage', amount: 0, perPower: 2, ranged: true, pierce: true }],
      },
    ],
  },
  {
    id: 'mage',
    hero: 'Ysolde',
    health: 20,
    power: 4,
    skills: [
      {
        verb: 'blaze',
        name: 'Blaze',
        aim: 'foes',
        cooldown: 3,
        effects: [{ do: 'damage', amount: 0, perPower: 1.25, ranged: true, pierce: true }],
      },
      {
        verb: 'chill',
        name: 'Chill',
        aim: 'foe',
        cooldown: 3,
        effects: [
          { do: 'damage', amount: 0, perPower: 1, ranged: true },
          { do: 'status', status: 'weak', amount: 1 },
        ],
      },
    ],
  },
  {
    id: 'monk',
    hero: 'Osric',
    health: 28,
    power: 4,
    skills: [
      {
        verb: 'stun',
        name: 'Stun',
        aim: 'foe',
        cooldown: 4,
        effects: [
          { do: 'damage', amount: 0, perPower: 1 },
          { do: 'status', status: 'stun', amount: 1 },
        ],
      },
      {
        verb: 'flurry',
        name: 'Flurry',
        aim: 'foe',
        cooldown: 2,
        effects: [{ do: 'damage', amount: 0, perPower: 0.6, times: 3 }],
      },
    ],
  },
  {
    id: 'rogue',
    hero: 'Tam',
    health: 26,
    power: 5,
    skills: [
      {
        verb: 'venom',
        name: 'Venom',
        aim: 'foe',
        cooldown: 3,
        effects: [
          { do: 'damage', amount: 0, perPower: 0.5 },
          { do: 'status', status: 'poison', amount: 0, perPower: 1.2 },
        ],
      },
      {
        verb: 'finish',
        name: 'Finish',
        aim: 'foe',
        cooldown: 2,
        effects: [{ do: 'damage', amount: 0, perPower: 1.2, finisher: true }],
      },
    ],
  },
  {
    id: 'fighter',
    hero: 'Brom',
    health: 34,
    power: 6,
    skills: [
      {
        verb: 'guard',
        name: 'Guard',
        aim: 'self',
        cooldown: 3,
        effects: [
          { do: 'status', status: 'guard', amount: 1, onSelf: true },
          { do: 'status', status: 'block', amount: 0, perPower: 1.5, onSelf: true },
        ],
      },
      {
        verb: 'cleave',
        name: 'Cleave',
        aim: 'foes',
        cooldown: 3,
        effects: [{ do: 'damage', amount: 0, perPower: 0.5 }],
      },
    ],
  },
  {
    id: 'healer',
    hero: 'Wren',
    health: 26,
    power: 4,
    skills: [
      {
        verb: 'mend',
        name: 'Mend',
        aim: 'ally',
        cooldown: 3,
        effects: [{ do: 'cure' }, { do: 'heal', amount: 0, perPower: 2 }],
      },
      {
        verb: 'ward',
        name: 'Ward',
        aim: 'allies',
        cooldown: 4,
        effects: [{ do: 'status', status: 'block', amount: 0, perPower: 1 }],
      },
    ],
  },
];
