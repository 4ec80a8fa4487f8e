// Edition 3 of Expedition, as its changes to edition 2.

import type { Content, DrawnFloor, MonsterKind, Outcome, Relic } from '../../campaign/model/content';
import { MAP_EVENTS } from './events';
import { EXPEDITION_2, FLOORS, SURVEY } from './index';
import { but, fixed, focus, give, hit, MAGIC, move, own, RANGED, rule, when } from '../shorthand/index';

const BORROWED_BOSSES = ['harry-potter', 'blue-men'];

/** The Barbarian ends with his Chop, which could kill a fit hero before the party had dealt a blow. */
function retuned(monster: MonsterKind): MonsterKind {
  const { id, moves } = monster;
  return {
    ...monster,
    ...BOSS_CHANGES[id],
    moves: id === 'barbarian' ? [...moves.slice(1), ...moves.slice(0, 1)] : moves,
  };
}

/** So that each is as hard as the other boss of its floor. */
const BOSS_CHANGES: Readonly<Record<string, Partial<MonsterKind>>> = {
  barbarian: { power: 10 },
  'rat-king': { power: 8, health: 107 },
  vampire: { health: 106 },
  lich: { health: 97 },
  medusa: { health: 124 },
  kraken: { power: 8, health: 92 },
  dragon: { health: 162 },
};

// prettier-ignore
const OWN_BOSSES: readonly MonsterKind[] = [
  {
    id: 'mirror-witch', name: 'Mirror Witch', health: 112, power: 7, traits: { boss: 1, thorns: 3, defiance: 2 },
    moves: [
      move('Borrow a face', 'strongest foe', hit(1.1, RANGED), fixed('weak'), own(fixed('veil', 3))),
      move('Shatter', 'foes', hit(0.6, RANGED), own(fixed('exposed', 2))),
      move('Long shard', 'weakest foe', hit(0.7, { times: 2 })),
    ],
    answer: 'Her glass cuts whoever strikes from close by. Break her veils with plain blows, and spend focus after Shatter.',
  },
  {
    id: 'hollow-legion', name: 'Hollow Legion', health: 148, power: 10, traits: { boss: 1, armor: 4, split: 24, defiance: 2 },
    moves: [
      move('Spears', 'foe', hit(0.4, { times: 4 })),
      move('Close ranks', 'self', give('block', 1.5), give('might', 0.06)),
      move('March', 'foes', hit(0.75)),
    ],
    answer: 'Bank focus while its ranks are closed, and weaken the March. It falls into two halves, which can be stunned.',
  },
];

// prettier-ignore
const FLOOR_CHANGES: readonly Partial<DrawnFloor>[] = [
  {
    toughness: 2.3, ferocity: 1.45, largestGroup: 3,
    natives: ['rat', 'goblin', 'skeleton', 'bat', 'spider', 'ogre', 'wolf', 'imp', 'kobold'],
    opening: [['goblin', 'rat'], ['rat', 'rat', 'rat']],
  },
  { toughness: 3.8, ferocity: 3.05, largestGroup: 4 },
  { toughness: 5.8, ferocity: 4 },
  {
    toughness: 8.6, ferocity: 5.1,
    bosses: [
      { id: 'mirror-witch', taunt: 'What nice faces. I shall try them all on.' },
      { id: 'kraken', taunt: 'The water stands up.' },
    ],
  },
  {
    toughness: 10.6, ferocity: 5.8,
    bosses: [
      { id: 'hollow-legion', taunt: 'A thousand helmets turn, and there is nobody in them.' },
      { id: 'dragon', taunt: 'You have carried my gold all this way. Thank you.' },
    ],
  },
];

/** Relics that won fights by themselves, or fed each other without end, and the one that counts torches. */
const CHANGED_RELICS: readonly Relic[] = [
  when('Lightning Rod', 'spent', 'foes', hit(2, MAGIC)),
  when('Anvil', 'blockLeft', 'self', give('block', 0.5)),
  when('Battering Ram', 'blockLeft', 'frailest', hit(0.6, MAGIC)),
  but(when('Prayer Beads', 'blocked', 'self', focus(1)), 'block', -1),
  rule('Tinderbox', 'torches', 2),
];

/** Their words need nothing that the first fight has not shown. */
const STARTERS = [
  'whetstone',
  'grimoire',
  'giants-heart',
  'firebomb',
  'storm-flask',
  'powder-keg',
  'bandages',
  'dawn-bell',
  'soul-jar',
  'spark-stone',
];

const STEEPER_LADDER: readonly Relic[] = [
  rule('Hardy', 'toughness', 8),
  but(rule('Meagre', 'choices', -1), 'greed', -20),
  but(rule('Sleepless', 'rest', -20), 'prices', 25),
  when('Bitter', 'kill', 'foes', give('might', 0.5)),
  but(when('Distracted', 'fight', 'self', focus(-2)), 'focus', -1),
  rule('Fierce', 'ferocity', 10),
  when('Wary', 'fight', 'foes', fixed('veil')),
  but(when('Bloodthirsty', 'deathsDoor', 'foes', fixed('might', 3)), 'scar', 2),
  rule('Monstrous', 'toughness', 7),
  rule('Twisted', 'twisted', 1),
];

/** A detour is a door there and a door back, so torches come and go in pairs. */
function inPairs<Given extends Outcome>(outcome: Given): Given {
  return outcome.does === 'torches' ? { ...outcome, amount: 2 * Math.sign(outcome.amount) } : outcome;
}

export const EXPEDITION: Content = {
  ...EXPEDITION_2,
  edition: 3,
  note: 'A route to plan, a party to build',
  goal: 'Beat the boss on each of five floors. Each door costs a torch, so choose your way there.',
  monsters: [
    ...EXPEDITION_2.monsters.filter(({ id }) => !BORROWED_BOSSES.includes(id)).map(retuned),
    ...OWN_BOSSES,
  ],
  relics: EXPEDITION_2.relics
    .map((relic) => CHANGED_RELICS.find(({ id }) => id === relic.id) ?? relic)
    .map((relic) => (STARTERS.includes(relic.id) ? { ...relic, starter: true } : relic)),
  services: EXPEDITION_2.services.map((service) =>
    service.id === 'torch' ? { ...inPairs(service), name: 'Torches' } : service,
  ),
  scenes: MAP_EVENTS.map((event) => ({
    ...event,
    options: event.options.map((option) => ({ ...option, outcomes: option.outcomes.map(inPairs) })),
  })),
  floors: FLOORS.map((floor, depth) => ({ ...floor, ...FLOOR_CHANGES[depth] })),
  ladder: STEEPER_LADDER,
  chest: [25, 45],
  startingRelic: false,
  survey: { ...SURVEY, torches: 7, fights: 3, elites: 1, events: 1 },
  route: {
    always: ['camp', 'shop'],
    extras: ['fight', 'fight', 'elite', 'elite', 'event', 'event', 'camp', 'chest'],
    extraRooms: [3, 6],
    unseen: 3,
  },
};
