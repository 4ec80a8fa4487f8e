import type { DrawnFloor } from '../../campaign/model/content';

// prettier-ignore
export const FLOORS: readonly DrawnFloor[] = [
  {
    name: 'The Cellars', scenery: 'cellars', motto: 'Somebody has been down here before you. Parts of him still are.',
    toughness: 2.5, ferocity: 2.4,
    natives: ['rat', 'goblin', 'skeleton', 'bat', 'spider', 'ogre', 'wolf', 'slime', 'imp', 'kobold', 'mimic', 'wisp'],
    bosses: [
      { id: 'barbarian', taunt: 'Hit me. It only makes me angrier.' },
      { id: 'rat-king', taunt: 'Kneel. Lower. Lower than that.' },
    ],
  },
  {
    name: 'The Stone Garden', scenery: 'garden', motto: 'Nothing has been pruned here for a hundred years.',
    toughness: 3.35, ferocity: 2.7,
    natives: ['thornback', 'spider', 'golem', 'beetle', 'shaman', 'wolf', 'sporecap', 'cobra', 'scorpion', 'gargoyle', 'harpy', 'kobold'],
    bosses: [
      { id: 'medusa', taunt: 'Look at me when I talk to you.' },
      { id: 'hydra', taunt: 'We have voted, and it is unanimous.' },
    ],
  },
  {
    name: 'The Crypt', scenery: 'crypt', motto: 'Five of the niches are empty, and freshly swept.',
    toughness: 5.8, ferocity: 4.1,
    natives: ['necromancer', 'skeleton', 'wraith', 'bat', 'rat', 'ghoul', 'banshee', 'cultist', 'wisp', 'black-knight', 'spider', 'mimic'],
    bosses: [
      { id: 'vampire', taunt: 'How kind of you to come for dinner.' },
      { id: 'lich', taunt: 'Do go on. I take notes.' },
    ],
  },
  {
    name: 'The Drowned School', scenery: 'school', motto: 'The register is still being called.',
    toughness: 8.9, ferocity: 5.1,
    natives: ['troll', 'crab', 'slime', 'watcher', 'imp', 'golem', 'cobra', 'sporecap', 'wraith', 'shaman', 'banshee', 'wisp'],
    bosses: [
      { id: 'harry-potter', taunt: 'I have been killed before, you know.' },
      { id: 'kraken', taunt: 'The water stands up.' },
    ],
  },
  {
    name: 'The Blue Hall', scenery: 'hall', motto: 'The floor is warm, and it rises and falls.',
    toughness: 11.5, ferocity: 6.3,
    natives: ['ogre', 'troll', 'beetle', 'black-knight', 'cultist', 'harpy', 'watcher', 'scorpion', 'necromancer', 'goblin', 'ghoul', 'crab', 'imp'],
    bosses: [
      { id: 'blue-men', taunt: 'Five of you? That seems hardly enough.' },
      { id: 'dragon', taunt: 'You have carried my gold all this way. Thank you.' },
    ],
  },
];
