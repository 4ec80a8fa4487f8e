import type { HeroClass } from '../../campaign/model/content';
import { bleed, CURE, fixed, focus, give, heal, hit, MAGIC, own, RANGED, skill } from '../shorthand/index';

// A skill is its name, its cost, its aim, its effects, and what mastering it changes.

// prettier-ignore
export const CLASSES: readonly HeroClass[] = [
  {
    id: 'bard', hero: 'Linnet', health: 28, power: 5,
    skills: [
      skill('Inspire', 2, 'allies', [give('might', 0.3)], { effects: [give('might', 0.3), give('block', 0.5)] }),
      skill('Mock', 1, 'foe', [hit(1, RANGED), fixed('weak')], { effects: [hit(1, RANGED), fixed('weak'), fixed('exposed')] }),
    ],
    lessons: [
      skill('Encore', 0, 'ally', [fixed('echo')], { effects: [fixed('echo'), give('block', 1)] }),
      skill('Tune', 0, 'self', [focus(3)], { effects: [focus(3), CURE, give('block', 0.6)] }),
      skill('Lull', 2, 'foes', [fixed('weak')], { effects: [hit(0.6, RANGED), fixed('weak')] }),
      skill('Discord', 2, 'foes', [hit(0.9, { ranged: true, exploit: true })], { cost: 1 }),
    ],
  },
  {
    id: 'ranger', hero: 'Kestrel', health: 28, power: 7,
    skills: [
      skill('Mark', 1, 'foe', [hit(1.4, RANGED), fixed('exposed')], { effects: [hit(1.4, RANGED), fixed('exposed', 2)] }),
      skill('Snipe', 2, 'foe', [hit(3.5, MAGIC)], { effects: [hit(4, { ...MAGIC, refund: 1 })] }),
    ],
    lessons: [
      skill('Volley', 2, 'foes', [hit(0.7, { ranged: true, times: 2 })], { effects: [hit(0.7, { ranged: true, times: 3 })] }),
      skill('Snare', 2, 'foe', [hit(1, RANGED), fixed('stun')], { effects: [hit(1, RANGED), fixed('stun'), fixed('exposed')] }),
      skill('Barb', 1, 'foe', [hit(1, RANGED), give('poison', 1)], { aim: 'foes', cost: 3 }),
      skill('Hawk', 1, 'foe', [{ do: 'strip' }, hit(2.4, RANGED)], { effects: [{ do: 'strip' }, hit(2.4, RANGED), fixed('exposed')] }),
    ],
  },
  {
    id: 'mage', hero: 'Ysolde', health: 24, power: 5,
    skills: [
      skill('Blaze', 3, 'foes', [hit(1.8, MAGIC)], { effects: [give('volatile', 0.5), hit(1.8, MAGIC)] }),
      skill('Chill', 1, 'foe', [hit(1, RANGED), fixed('weak')], { effects: [hit(1, RANGED), fixed('weak', 2)] }),
    ],
    lessons: [
      skill('Kindle', 1, 'foe', [give('volatile', 1.2), hit(1.6, RANGED)], { effects: [give('volatile', 1.8), hit(1.6, { ranged: true, refund: 1 })] }),
      skill('Shatter', 2, 'foe', [hit(2.2, { ranged: true, exploit: true })], { cost: 1 }),
      skill('Channel', 0, 'self', [bleed(0.4), focus(4)], { effects: [bleed(0.4), focus(4), fixed('echo')] }),
      skill('Meteor', 4, 'foe', [hit(7, MAGIC)], { aim: 'foes', cost: 5, effects: [hit(3.6, MAGIC)] }),
    ],
  },
  {
    id: 'monk', hero: 'Osric', health: 30, power: 6,
    skills: [
      skill('Flurry', 1, 'foe', [hit(0.65, { times: 3 })], { effects: [hit(0.65, { times: 4 })] }),
      skill('Stun', 3, 'foe', [hit(1.5), fixed('stun')], { cost: 2 }),
    ],
    lessons: [
      skill('Stance', 1, 'self', [fixed('guard'), give('thorns', 0.8), give('block', 1.2)], { effects: [fixed('guard'), give('thorns', 0.8), give('block', 1.2), fixed('veil')] }),
      skill('Meditate', 0, 'self', [CURE, give('might', 0.5)], { effects: [CURE, give('might', 0.5), focus(1)] }),
      skill('Sweep', 2, 'foes', [hit(0.9), fixed('exposed')], { effects: [fixed('exposed'), hit(0.4, { times: 2 })] }),
      skill('Palm', 2, 'foe', [hit(2, { pierce: true, drain: true })], { effects: [hit(2, { pierce: true, drain: true, finisher: true })] }),
    ],
  },
  {
    id: 'rogue', hero: 'Tam', health: 29, power: 7,
    skills: [
      skill('Venom', 1, 'foe', [hit(0.5), give('poison', 1.2)], { effects: [hit(0.5, RANGED), give('poison', 1.6)] }),
      skill('Finish', 1, 'foe', [hit(1.8, { finisher: true })], { effects: [hit(1.8, { finisher: true, refund: 2 })] }),
    ],
    lessons: [
      skill('Fumes', 2, 'foes', [give('poison', 1)], { cost: 3, effects: [give('poison', 1), fixed('weak')] }),
      skill('Rupture', 2, 'foe', [hit(1.4, { pierce: true, times: 2, plus: 'poison' })], { effects: [hit(1.2, { pierce: true, times: 3, plus: 'poison' })] }),
      skill('Vanish', 0, 'self', [fixed('veil'), fixed('echo')], { effects: [fixed('veil'), fixed('echo'), focus(1)] }),
      skill('Knives', 2, 'foes', [hit(1.2, { ranged: true, finisher: true })], { effects: [hit(1.4, { ranged: true, finisher: true, refund: 1 })] }),
    ],
  },
  {
    id: 'fighter', hero: 'Brom', health: 32, power: 5,
    skills: [
      skill('Guard', 1, 'self', [fixed('guard'), give('block', 1.4)], { effects: [fixed('guard'), give('block', 1.8), give('thorns', 0.4)] }),
      skill('Cleave', 2, 'foes', [hit(1.2)], { effects: [hit(1.4, { refund: 1 })] }),
    ],
    lessons: [
      skill('Bash', 1, 'foe', [own(give('block', 1)), hit(1.2, { plus: 'block' })], { effects: [own(give('block', 1)), hit(1.2, { plus: 'block' }), own(fixed('guard'))] }),
      skill('Reckless', 0, 'foe', [bleed(0.4), hit(2.4)], { aim: 'foes', effects: [bleed(0.4), hit(1.3)] }),
      skill('Avenge', 2, 'foe', [hit(1.6, { plus: 'wounds' })], { cost: 1 }),
      skill('Rally', 2, 'allies', [give('block', 0.5), give('armor', 0.12)], { effects: [give('block', 1), give('armor', 0.12), give('thorns', 0.2)] }),
    ],
  },
  {
    id: 'healer', hero: 'Wren', health: 24, power: 4,
    skills: [
      skill('Mend', 2, 'ally', [CURE, heal(1.2)], { effects: [CURE, heal(1.2), give('block', 1)] }),
      skill('Smite', 1, 'foe', [hit(1.8, RANGED)], { effects: [hit(1.8, { ranged: true, drain: true })] }),
    ],
    lessons: [
      skill('Ward', 1, 'allies', [give('block', 1.5)], { effects: [CURE, give('block', 2)] }),
      skill('Prayer', 4, 'allies', [heal(0.7)], { cost: 3 }),
      skill('Bless', 1, 'ally', [give('might', 0.5), give('block', 1)], { effects: [give('might', 0.5), give('block', 1), fixed('echo')] }),
      skill('Sanctuary', 1, 'ally', [fixed('veil')], { effects: [fixed('veil', 2), fixed('guard')], cost: 2 }),
    ],
  },
];
