// What each field of a campaign's file means, and what it is if the file leaves it out.

import { PARTY_LIMIT } from '../dungeon/combatant';
import { ATTACK, BRACE } from './descent/classes';
import { DESCENT } from './descent/index';
import { EXPEDITION_2 } from './expedition/index';

export type FieldValues = Readonly<Record<string, unknown>>;

interface FieldNote {
  readonly about: string;
  /** What holds if neither the file nor what it extends says anything. */
  readonly otherwise?: unknown;
}

function note(about: string, otherwise?: unknown): FieldNote {
  return { about, otherwise };
}

function nameFromId({ id, verb }: FieldValues): string | undefined {
  const key = id ?? verb;
  if (typeof key !== 'string') return undefined;
  return key.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** What these have in the fields that a file leaves out. */
const USUAL: Readonly<Record<string, object | undefined>> = {
  focus: EXPEDITION_2.focus,
  growth: EXPEDITION_2.growth,
  survey: EXPEDITION_2.survey,
  trap: DESCENT.trap,
  afterBoss: DESCENT.afterBoss,
  restlessRound: DESCENT.restlessRound,
  score: DESCENT.score,
};

/** A default for what only one form of floor needs. */
function ifFloorsHave(field: string, value: unknown): (campaign: FieldValues) => unknown {
  return ({ floors }) =>
    Array.isArray(floors) && floors.some((floor?: FieldValues) => floor?.[field]) ? value : undefined;
}

/** By a field's name, or by its owner's and its own. */
// prettier-ignore
const NOTES: Readonly<Record<string, FieldNote>> = {
  'campaign.name': note('what the menu calls it', 'Nameless'),
  extends: note('the campaign of ours that the file changes'),
  edition: note('which edition of it, so that our next one changes nothing'),
  note: note('a few words for the menu', ''),
  goal: note('told at the start', 'Beat the boss (B) on each floor.'),
  triumph: note('told after a win', 'The last boss is beaten.'),
  'campaign.attack': note('the skill that is every hero\'s plain attack', ATTACK),
  'campaign.brace': note('the other skill that every hero has', BRACE),
  classes: note('the heroes to choose from'),
  defaultParty: note('the classes that set out, or else the first five', ({ classes, partySize = PARTY_LIMIT }: FieldValues) =>
    Array.isArray(classes) ? classes.slice(0, Number(partySize)).map(({ id }: FieldValues) => id) : undefined),
  monsters: note('all monsters and bosses'),
  relics: note('what can be found or bought', []),
  'campaign.services': note('what camps and shops do', EXPEDITION_2.services.filter(({ id }) => ['rest', 'tonic', 'raise'].includes(id))),
  floors: note('from 1 on down'),
  scenes: note('bargains on the map'),
  twists: note('a list of statuses for the leaders of elites'),
  ladder: note('relics that are held unasked: the first N at difficulty N'),
  houseRules: note('relics that are held unasked, at every difficulty'),
  partySize: note('how many heroes set out, if fewer than five'),
  camp: note('the services of which a camp gives one', ['rest', 'raise']),
  shop: note('what a shop sells', { relicPrice: [55, 85], services: [{ id: 'tonic', price: 30 }, { id: 'raise', price: 50 }] }),
  relicPrice: note('[least, most]', [55, 85]),
  'shop.services': note('', []),
  trap: note('for floors with `groups`', ifFloorsHave('groups', USUAL.trap)),
  harmChance: note('in percent'),
  'trap.treasure': note('[least, most]'),
  chest: note('[least, most] treasure in one', ifFloorsHave('groups', DESCENT.chest)),
  relicsOnOffer: note('in a reward or a shop', 3),
  healthPerCoin: note('a monster leaves a coin for each this much health', 4),
  afterBoss: note('what each hero gains', USUAL.afterBoss),
  healing: note('in percent'),
  restlessRound: note('the round from which monsters strike twice', USUAL.restlessRound),
  scar: note('the full health lost at death\'s door', 3),
  score: note('the points for each fight, coin and health left', USUAL.score),
  'campaign.focus': note('the store that skills are paid from'),
  growth: note('fights give a lesson, whose pupil grows'),
  survey: note('for floors with `natives`, where going on costs torches', ifFloorsHave('natives', USUAL.survey)),
  groupHealth: note('what the monsters of a fight add up to'),
  leader: note('multiplies the health of an elite\'s leader'),
  route: note('floors are rooms and doors, and each door costs a torch'),
  always: note('rooms besides the survey\'s: `fight`, `elite`, `event`, `camp`, `shop` or `chest`'),
  extras: note('rooms to draw from'),
  extraRooms: note('[least, most] of those'),
  unseen: note('how many are hidden until near'),
  rotates: note('the order of turns moves on after each fight'),
  lastStand: note('the last of a group strikes twice'),
  safeFinds: note('a relic found by chance has no drawback'),
  uniqueRelics: note('no relic comes twice'),
  startingRelic: note('the party sets out with a relic'),
  chronicle: note('the ending tells what each hero did', true),
  deathEndsMoves: note('false keeps a fault of Descent', true),
  relicsTearVeils: note('false keeps a fault of Descent', true),
  firstWording: note('true keeps Descent\'s sentences'),

  name: note('or else made from the id', nameFromId),
  'floors.name': note('', 'The Depths'),
  'moves.name': note('', 'Attack'),
  picture: note('rows of letters, a PNG in the file\'s folder, or the name of one of ours'),
  'scenes.picture': note('as for a monster', 'event'),
  hero: note('the hero\'s own name, or else that of the class', nameFromId),
  'classes.skills': note('known from the start', []),
  lessons: note('skills that can be learned'),
  verb: note('the command'),
  aim: note('whom it is for', 'foe'),
  'mastery.aim': note(''),
  'relics.aim': note('whom it is for'),
  'ladder.aim': note('whom it is for'),
  'houseRules.aim': note('whom it is for'),
  cooldown: note('rounds from one use to the next', 1),
  cost: note('in focus'),
  mastery: note('what changes once it is mastered'),
  traits: note('statuses that it starts with, such as `{ armor: 2, boss: 1 }`'),
  moves: note('a list, made in order, round and round'),
  answer: note('the hint that explain gives', ''),
  prey: note('`weakest` or `strongest`'),
  effects: note('a list'),
  do: note('`damage`, `heal`, `status`, `cure` (of afflictions), `strip` (of boons), `glare` (fells at once), `focus`, `bleed` (costs its user health) or `summon`'),
  'effects.amount': note('may be left out beside `perPower`', ({ perPower }: FieldValues) => (perPower === undefined ? undefined : 0)),
  'effects.perPower': note("added for each point of its user's power; a relic's power is what its trigger counts, or else the floor"),
  'effects.times': note('how many blows'),
  pierce: note('ignores armor'),
  ranged: note('can\'t be dodged, and meets no thorns'),
  drain: note('heals its user'),
  finisher: note('doubled at half health or less'),
  exploit: note('doubled on the afflicted'),
  plus: note('adds `block`, `wounds` or `poison`'),
  refund: note('focus for a kill'),
  onSelf: note('for its user'),
  'effects.monster': note('whom it summons'),
  bonus: note('with its `amount`; or else `on`, `aim` and `effects`'),
  on: note('when it acts'),
  perk: note('one more `bonus` and `amount`'),
  drawback: note('the same, as its price'),
  starter: note('may be the prize of an `opening`'),
  scenery: note('the walls', 'dungeon'),
  motto: note('greets the party', ''),
  toughness: note('multiplies the monsters\' health', 1),
  ferocity: note('multiplies their power', 1),
  natives: note('the monsters that fights are drawn from, by their health'),
  largestGroup: note('the most monsters in a fight'),
  opening: note('on a route, groups of which one is the first fight; `null` for none'),
  bosses: note('of which one is drawn'),
  groups: note('fixed fights under fog, such as `[[rat, rat], [ogre]]`; or else `natives` and `bosses`'),
  'floors.elites': note('harder ones'),
  'floors.boss': note('the boss, then its escort'),
  taunt: note('what the boss says', ''),
  text: note('what the party finds', ''),
  options: note('a list'),
  price: note('in treasure', 0),
  outcomes: note('a list'),
  chance: note('in percent'),
  'twists.amount': note('', 0),
  'twists.perPower': note('', 0),
};

export function noteOn(owner: string, field: string): FieldNote | undefined {
  return NOTES[`${owner}.${field}`] ?? NOTES[field];
}

/** `entry` is what is known so far: the fields that the schema has before this one, and all that were written. */
export function defaultOf(owner: string, field: string, entry: FieldValues): unknown {
  const otherwise = noteOn(owner, field)?.otherwise ?? (USUAL[owner] as FieldValues | undefined)?.[field];
  return typeof otherwise === 'function' ? (otherwise as (entry: FieldValues) => unknown)(entry) : otherwise;
}
