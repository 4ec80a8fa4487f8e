import type { Content } from '../../campaign/model/content';
import { ATTACK, BRACE } from '../descent/classes';
import { MONSTERS } from '../descent/monsters';
import { CLASSES } from './classes';
import { FLOORS } from './floors';
import { CREATURES, NEW_BOSSES, NEW_MONSTERS } from './monsters';
import { LADDER, RELICS } from './relics';
import { SCENES } from './scenes';
import { focus } from './shorthand';

export const EXPEDITION: Content = {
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
  survey: {
    torches: 5,
    fights: 3,
    elites: 2,
    events: 2,
    groupHealth: 46,
    eliteHealth: 52,
    escortHealth: 14,
    leader: 1.6,
  },
  scenes: SCENES,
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
