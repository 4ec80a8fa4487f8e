import type { Aim, Effect } from '../../../dungeon/moves';
import { CURE, damage, gain, give, heal } from './effects';

export interface Skill {
  /** Its command. */
  readonly verb: string;
  readonly name: string;
  readonly aim: Aim;
  /** Rounds from one use to the next; 1 is every round. */
  readonly cooldown: number;
  readonly effects: (power: number) => Effect[];
}

export interface HeroClass {
  readonly id: string;
  readonly hero: string;
  readonly health: number;
  readonly power: number;
  readonly skills: readonly Skill[];
}

export const ATTACK: Skill = {
  verb: 'target',
  name: 'Attack',
  aim: 'foe',
  cooldown: 1,
  effects: (power) => [damage(power)],
};

export const BRACE: Skill = {
  verb: 'brace',
  name: 'Brace',
  aim: 'self',
  cooldown: 1,
  effects: (power) => [give('block', power)],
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
        effects: (power) => [give('might', power / 3)],
      },
      { verb: 'lull', name: 'Lull', aim: 'foes', cooldown: 4, effects: () => [give('weak', 1)] },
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
        effects: (power) => [damage(power * 0.8, { ranged: true }), give('exposed', 1)],
      },
      {
        verb: 'snipe',
        name: 'Snipe',
        aim: 'foe',
        cooldown: 3,
        effects: (power) => [damage(power * 2, { ranged: true, pierce: true })],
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
        effects: (power) => [damage(power * 1.25, { ranged: true, pierce: true })],
      },
      {
        verb: 'chill',
        name: 'Chill',
        aim: 'foe',
        cooldown: 3,
        effects: (power) => [damage(power, { ranged: true }), give('weak', 1)],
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
        effects: (power) => [damage(power), give('stun', 1)],
      },
      {
        verb: 'flurry',
        name: 'Flurry',
        aim: 'foe',
        cooldown: 2,
        effects: (power) => [damage(power * 0.6, { times: 3 })],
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
        effects: (power) => [damage(power / 2), give('poison', power * 1.2)],
      },
      {
        verb: 'finish',
        name: 'Finish',
        aim: 'foe',
        cooldown: 2,
        effects: (power) => [damage(power * 1.2, { finisher: true })],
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
        effects: (power) => [gain('guard', 1), gain('block', power * 1.5)],
      },
      { verb: 'cleave', name: 'Cleave', aim: 'foes', cooldown: 3, effects: (power) => [damage(power / 2)] },
    ],
  },
  {
    id: 'healer',
    hero: 'Wren',
    health: 26,
    power: 4,
    skills: [
      { verb: 'mend', name: 'Mend', aim: 'ally', cooldown: 3, effects: (power) => [CURE, heal(power * 2)] },
      {
        verb: 'ward',
        name: 'Ward',
        aim: 'allies',
        cooldown: 4,
        effects: (power) => [give('block', power)],
      },
    ],
  },
];

export const DEFAULT_PARTY: readonly string[] = ['ranger', 'mage', 'rogue', 'fighter', 'healer'];
