import type { Content, DrawnFloor } from '../../campaign/model/content';
import type { OpenFloors } from '../../campaign/model/features';
import { ATTACK, BRACE } from '../descent/classes';
import { MONSTERS } from '../descent/monsters';
import { CLASSES } from './classes';
import { MAP_EVENTS } from './events';
import { CREATURES, NEW_BOSSES, NEW_MONSTERS } from './monsters';
import { LADDER, RELICS } from './relics';
import { focus } from '../shorthand/index';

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

export const SURVEY: OpenFloors = {
  torches: 5,
  fights: 3,
  elites: 2,
  events: 2,
  groupHealth: 46,
  eliteHealth: 52,
  escortHealth: 14,
  leader: 1.6,
};

/** Released, and so never to be changed. */
export const EXPEDITION_2: Content = {
  id: 'expedition',
  name: 'Expedition',
  note: 'Builds, events, a ladder; never the same',
  goal: 'Beat the boss (B) on each of five floors. Any other place costs a torch.',
  triumph: 'The last boss is beaten. The expedition comes home, and nobody believes a word.',
  attack: { ...ATTACK, effects: [...ATTACK.effects, focus(1)] },
  brace: BRACE,
  classes: CLASSES,
  defaultParty: ['ranger', 'mage', 'rogue', 'fighter', 'healer'],
  monsters: [...MONSTERS, ...NEW_MONSTERS, ...CREATURES, ...NEW_BOSSES],
  relics: RELICS,
  services: [
    { id: 'rest', name: 'Rest', does: 'heal', amount: 50 },
    { id: 'study', name: 'Study', does: 'lesson', amount: 1 },
    { id: 'tonic', name: 'Tonic', does: 'heal', amount: 30 },
    { id: 'torch', name: 'Torch', does: 'torches', amount: 1 },
    { id: 'raise', name: 'Raise the fallen', does: 'raise', amount: 50 },
  ],
  floors: FLOORS,
  camp: ['rest', 'study', 'raise'],
  shop: {
    relicPrice: [55, 85],
    services: [
      { id: 'tonic', price: 30 },
      { id: 'torch', price: 55 },
      { id: 'study', price: 60 },
      { id: 'raise', price: 50 },
    ],
  },
  relicsOnOffer: 3,
  healthPerCoin: 3,
  afterBoss: { health: 7, power: 1, healing: 50 },
  restlessRound: { usual: 6, boss: 12 },
  scar: 3,
  score: { fight: 100, treasure: 1, health: 5 },

  edition: 2,
  focus: { start: 2, most: 6 },
  rotates: true,
  lastStand: true,
  safeFinds: true,
  uniqueRelics: true,
  startingRelic: true,
  chronicle: true,
  growth: { mostSkills: 4, health: 2, power: 1 },
  survey: SURVEY,
  scenes: MAP_EVENTS,
  twists: [
    { name: 'Spiny', status: 'thorns', amount: 1, perPower: 0.2 },
    { name: 'Iron', status: 'armor', amount: 1, perPower: 0.15 },
    { name: 'Zealous', status: 'zeal', amount: 0, perPower: 0.15 },
    { name: 'Vengeful', status: 'vengeance', amount: 0, perPower: 0.2 },
    { name: 'Spiteful', status: 'spite', amount: 0, perPower: 0.12 },
    { name: 'Veiled', status: 'veil', amount: 4, perPower: 0 },
    { name: 'Mossy', status: 'regrowth', amount: 2, perPower: 0.6 },
    { name: 'Rotten', status: 'spores', amount: 2, perPower: 0.08 },
  ],
  ladder: LADDER,

  deathEndsMoves: true,
  relicsTearVeils: true,
};
