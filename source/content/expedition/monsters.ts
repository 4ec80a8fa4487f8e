import type { MonsterKind } from '../../campaign/model/content';
import type { StatusLevels } from '../../campaign/model/statuses';
import { BOSSES } from '../descent/monsters';
import { CURE, fixed, focus, give, heal, hit, move, own, RANGED } from '../shorthand/index';

/** How the bosses differ from Descent's, so that each is as hard as the other boss of its floor. */
const CHANGES: Readonly<Record<string, { health: number; traits?: StatusLevels }>> = {
  barbarian: { health: 125 },
  medusa: { health: 120, traits: { defiance: 1 } },
  vampire: { health: 108, traits: { defiance: 2 } },
  'harry-potter': { health: 65, traits: { defiance: 2, revive: 100 } },
  'blue-men': { health: 182, traits: { defiance: 2 } },
};

export const CREATURES: readonly MonsterKind[] = BOSSES.map((boss) => ({
  ...boss,
  ...CHANGES[boss.id],
  traits: { ...boss.traits, ...CHANGES[boss.id]?.traits },
}));

// prettier-ignore
export const NEW_MONSTERS: readonly MonsterKind[] = [
  {
    id: 'slime', name: 'Slime', health: 12, power: 3, traits: { split: 4 },
    moves: [move('Engulf', 'foe', hit(1))],
    answer: 'It dies into two small ones: kill it just before a blow on all foes.',
  },
  {
    id: 'sporecap', name: 'Sporecap', health: 10, power: 3, traits: { spores: 2 },
    moves: [move('Puff', 'foe', hit(0.5, RANGED), fixed('weak')), move('Butt', 'foe', hit(1.3))],
    answer: 'Each one that dies poisons the whole party until the fight ends: kill it last.',
  },
  {
    id: 'imp', name: 'Imp', health: 9, power: 3,
    moves: [move('Pester', 'foe', hit(0.8), focus(-1))],
    answer: 'It steals focus every round: spend it all first, or kill the thief.',
  },
  {
    id: 'kobold', name: 'Kobold', health: 11, power: 4,
    moves: [move('Aim', 'weakest foe', fixed('exposed', 2)), move('Shoot', 'weakest foe', hit(1.3, RANGED))],
    answer: 'It aims one round and shoots the next: you have two rounds to kill it.',
  },
  {
    id: 'mimic', name: 'Mimic', health: 24, power: 6,
    moves: [move('Chomp', 'foe', hit(1.7)), move('Snap shut', 'self', give('block', 1))],
    answer: 'It bites at once, then hides: guard or weaken first, and strike before it shuts.',
  },
  {
    id: 'cobra', name: 'Cobra', health: 11, power: 4, traits: { veil: 1 },
    moves: [move('Strike', 'foe', hit(0.5), give('poison', 0.4))],
    answer: 'It slips the first blow: open with a plain attack, not with a skill.',
  },
  {
    id: 'scorpion', name: 'Scorpion', health: 16, power: 4, traits: { armor: 2 },
    moves: [move('Pincers', 'foe', hit(0.6, { times: 2 })), move('Sting', 'strongest foe', hit(0.8), fixed('stun'))],
    answer: 'Armored, and every second move stuns your strongest: pierce it before then.',
  },
  {
    id: 'cultist', name: 'Cultist', health: 18, power: 3, traits: { zeal: 1 },
    moves: [move('Knife', 'foe', hit(0.9))],
    answer: 'It grows mightier every round: never leave it for last.',
  },
  {
    id: 'black-knight', name: 'Black Knight', health: 26, power: 5, traits: { armor: 1, vengeance: 1 },
    moves: [move('Hew', 'strongest foe', hit(1.1))],
    answer: 'Each death on its side makes it mightier: kill it first, or all at once.',
  },
  {
    id: 'gargoyle', name: 'Gargoyle', health: 19, power: 5,
    moves: [move('Petrify', 'self', fixed('veil', 2)), move('Dive', 'foe', hit(2))],
    answer: 'It turns to stone before it dives: hit it early, or chip the veil off with small blows.',
  },
  {
    id: 'harpy', name: 'Harpy', health: 14, power: 4, traits: { charm: 30 },
    moves: [move('Rake', 'foe', hit(0.6, { times: 2 })), move('Screech', 'foes', hit(0.25, RANGED), focus(-1))],
    answer: 'Hard to hit up close, and its screech scatters your focus: shoot it down.',
  },
  {
    id: 'watcher', name: 'Watcher', health: 21, power: 3, traits: { spite: 1 },
    moves: [move('Eye beam', 'foe', hit(1, RANGED))],
    answer: 'Every skill that you use feeds its next beam: kill it with plain attacks.',
  },
  {
    id: 'crab', name: 'Crab', health: 15, power: 5, traits: { shell: 2 },
    moves: [move('Pinch', 'foe', hit(1))],
    answer: 'Its shell caps every blow: use many small ones, or poison.',
  },
  {
    id: 'ghoul', name: 'Ghoul', health: 10, power: 4, traits: { revive: 9 },
    moves: [move('Rend', 'weakest foe', hit(0.9))],
    answer: 'It gets up once, but with only half if it falls poisoned, weak or exposed.',
  },
  {
    id: 'wisp', name: 'Wisp', health: 8, power: 3, traits: { volatile: 5 },
    moves: [move('Kindle', 'allies', give('might', 0.25)), move('Flare', 'foes', hit(0.5, RANGED))],
    answer: 'It bursts over its own side when it dies: start there.',
  },
  {
    id: 'banshee', name: 'Banshee', health: 17, power: 5,
    moves: [move('Keen', 'foe', hit(0.6, RANGED), own(give('block', 0.4))), move('Wail', 'foes', hit(0.4, RANGED), fixed('weak'))],
    answer: 'Every second move weakens the whole party: kill or stun it by then.',
  },
];

// prettier-ignore
export const NEW_BOSSES: readonly MonsterKind[] = [
  {
    id: 'rat-king', name: 'Rat King', health: 105, power: 7, traits: { boss: 1, vengeance: 1 },
    moves: [
      move('Call the court', 'foe', hit(0.7), { do: 'summon', monster: 'rat' }),
      move('Sceptre', 'foe', hit(0.8, { times: 2 })),
      move('Plague', 'foes', hit(0.3), fixed('poison', 2)),
    ],
    answer: 'Every subject that dies makes him mightier. Bear the rats, and go for the crown.',
  },
  {
    id: 'hydra', name: 'Hydra', health: 122, power: 8, traits: { boss: 1, regrowth: 10, defiance: 1 },
    moves: [
      move('Three bites', 'foe', hit(0.55, { times: 3 })),
      move('Acid', 'foes', hit(0.45, RANGED)),
      move('New head', 'self', give('might', 0.15), heal(0.8), fixed('exposed', 2)),
    ],
    answer: 'It heals unless poisoned, and is exposed after growing a head. Save your focus for then.',
  },
  {
    id: 'lich', name: 'Lich', health: 102, power: 7, traits: { boss: 1, spite: 1, defiance: 2 },
    moves: [
      move('Raise', 'foe', hit(0.6, RANGED), { do: 'summon', monster: 'skeleton' }),
      move('Soul rip', 'strongest foe', hit(1.1, RANGED), focus(-3)),
      move('Grave chill', 'foes', hit(0.35, RANGED)),
    ],
    answer: 'Each skill feeds its next move. Spend focus before Soul rip takes it, and none before Grave chill.',
  },
  {
    id: 'kraken', name: 'Kraken', health: 98, power: 7, traits: { boss: 1, shell: 3, defiance: 2 },
    moves: [
      move('Drag under', 'strongest foe', hit(1), fixed('stun')),
      move('Ink', 'foes', hit(0.3, RANGED), fixed('weak')),
      move('Thrash', 'foes', hit(0.3, { times: 2 })),
    ],
    answer: 'No one blow hurts it much. Bring poison and many small blows, and block for Thrash.',
  },
  {
    id: 'dragon', name: 'Dragon', health: 175, power: 9, traits: { boss: 1, armor: 3, defiance: 3 },
    moves: [
      move('Claws', 'foe', hit(0.7, { times: 2 })),
      move('Deep breath', 'self', CURE, fixed('exposed', 2)),
      move('Inferno', 'foes', hit(1, RANGED)),
    ],
    answer: 'Its Deep breath clears poison, so bank focus. Then weaken it, and strike while it is exposed.',
  },
];
