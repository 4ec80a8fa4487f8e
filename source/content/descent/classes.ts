import type { HeroClass, Skill } from '../../campaign/model/content';
import type { Aim, Scaling } from '../../campaign/model/moves';
import { CURE, fixed, give, heal, hit, idOf, MAGIC, own, RANGED } from '../shorthand/index';

export const ATTACK: Skill = {
  verb: 'target',
  name: 'Attack',
  aim: 'foe',
  cooldown: 1,
  effects: [hit(1)],
};

export const BRACE: Skill = {
  verb: 'brace',
  name: 'Brace',
  aim: 'self',
  cooldown: 1,
  effects: [give('block', 1)],
};

/** Descent has no focus: a skill is paid for by waiting. */
function skill(name: string, cooldown: number, aim: Aim, ...effects: Scaling[]): Skill {
  return { verb: idOf(name), name, aim, cooldown, effects };
}

export const CLASSES: readonly HeroClass[] = [
  {
    id: 'bard',
    hero: 'Linnet',
    health: 24,
    power: 4,
    skills: [skill('Inspire', 4, 'allies', give('might', 1 / 3)), skill('Lull', 4, 'foes', fixed('weak'))],
  },
  {
    id: 'ranger',
    hero: 'Kestrel',
    health: 24,
    power: 5,
    skills: [
      skill('Mark', 3, 'foe', hit(0.8, RANGED), fixed('exposed')),
      skill('Snipe', 3, 'foe', hit(2, MAGIC)),
    ],
  },
  {
    id: 'mage',
    hero: 'Ysolde',
    health: 20,
    power: 4,
    skills: [
      skill('Blaze', 3, 'foes', hit(1.25, MAGIC)),
      skill('Chill', 3, 'foe', hit(1, RANGED), fixed('weak')),
    ],
  },
  {
    id: 'monk',
    hero: 'Osric',
    health: 28,
    power: 4,
    skills: [
      skill('Stun', 4, 'foe', hit(1), fixed('stun')),
      skill('Flurry', 2, 'foe', hit(0.6, { times: 3 })),
    ],
  },
  {
    id: 'rogue',
    hero: 'Tam',
    health: 26,
    power: 5,
    skills: [
      skill('Venom', 3, 'foe', hit(0.5), give('poison', 1.2)),
      skill('Finish', 2, 'foe', hit(1.2, { finisher: true })),
    ],
  },
  {
    id: 'fighter',
    hero: 'Brom',
    health: 34,
    power: 6,
    skills: [
      skill('Guard', 3, 'self', own(fixed('guard')), own(give('block', 1.5))),
      skill('Cleave', 3, 'foes', hit(0.5)),
    ],
  },
  {
    id: 'healer',
    hero: 'Wren',
    health: 26,
    power: 4,
    skills: [skill('Mend', 3, 'ally', CURE, heal(2)), skill('Ward', 4, 'allies', give('block', 1))],
  },
];
