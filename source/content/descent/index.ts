import type { Content } from '../../campaign/model/content';
import { ATTACK, BRACE, CLASSES } from './classes';
import { FLOORS } from './floors';
import { BOSSES, MONSTERS } from './monsters';
import { RELICS } from './relics';

export const DESCENT: Content = {
  id: 'descent',
  name: 'Descent',
  note: 'Five floors, five bosses, relics; hard',
  goal: 'Beat the boss (B) on each of five floors. Other fights are optional but pay.',
  triumph: 'The last boss is beaten, and all five floors are behind you.',
  attack: ATTACK,
  brace: BRACE,
  classes: CLASSES,
  defaultParty: ['ranger', 'mage', 'rogue', 'fighter', 'healer'],
  monsters: [...MONSTERS, ...BOSSES],
  relics: RELICS,
  services: [
    { id: 'rest', name: 'Rest', does: 'heal', amount: 40 },
    { id: 'tonic', name: 'Tonic', does: 'heal', amount: 25 },
    { id: 'train', name: 'Train', does: 'grow', amount: 3 },
    { id: 'raise', name: 'Raise the fallen', does: 'raise', amount: 50 },
  ],
  floors: FLOORS,
  trap: { harmChance: 50, treasure: [15, 30], mostDamage: 8 },
  chest: [4, 10],
  camp: ['rest', 'train', 'raise'],
  shop: {
    relicPrice: [75, 100],
    services: [
      { id: 'tonic', price: 30 },
      { id: 'raise', price: 60 },
    ],
  },
  relicsOnOffer: 3,
  healthPerCoin: 5,
  afterBoss: { health: 4, power: 1, healing: 50 },
  restlessRound: { usual: 7, boss: 12 },
  scar: 3,
  score: { fight: 100, treasure: 1, health: 5 },
};
