import { campaignBot } from '../../source/analysis/bots/campaign-bot';
import { chooseAction } from '../../source/analysis/bots/play';
import { campaignFrame, startCampaign } from '../../source/campaign/rules';
import { contentProblems } from '../../source/content/checker';
import { DESCENT } from '../../source/content/descent/index';
import { EXPEDITION_2 } from '../../source/content/expedition/index';
import { type Dice, SeededDice } from '../../source/core/dice';
import { DataError } from '../../source/core/problems';
import { formatAction } from '../../source/dungeon/actions';
import { campaignGame } from '../../source/games/campaign/game';
import { type Game, VERSION } from '../../source/games/game';
import { codexOf } from '../../source/text/campaign/codex';
import { asJson } from './dungeon';

const NUMBERS = [
  0,
  0,
  1,
  1,
  2,
  3,
  5,
  9,
  20,
  50,
  99,
  100,
  1000,
  1e6,
  -1,
  -100,
  -1000,
  0.1,
  2.5,
  2 ** 53,
  1e300,
];
const WORDS = ['', 'nothing', 'constructor', 'toString', '__proto__', 'flee', 'x'.repeat(40)];
const REQUESTS = ['status', 'explain', 'look', 'map', 'choices', 'help'];

/** Every value inside, by the name of its field. An item goes by the name of its list. */
function placesIn(parent, name = '', places = new Map()) {
  for (const [key, value] of Object.entries(parent)) {
    const field = Array.isArray(parent) ? `${name}[]` : key;
    if (!places.has(field)) places.set(field, []);
    places.get(field).push([parent, key]);
    if (typeof value === 'object' && value !== null) placesIn(value, field, places);
  }
  return places;
}

function otherThan(value, dice: Dice) {
  if (typeof value === 'number') return dice.pick(NUMBERS);
  if (typeof value === 'boolean') return !value;
  if (Array.isArray(value)) return dice.pick([[], value.slice(1), value.slice(0, 1), [...value, ...value]]);
  if (typeof value !== 'string') return dice.pick([null, undefined].map((each) => [each]))[0];
  const place = dice.between(0, value.length);
  return dice.chance(50)
    ? dice.pick(WORDS)
    : value.slice(0, place) + dice.pick([...' .#BMS']) + value.slice(place + 1);
}

/** A copy in which, in one place or in all that have the same field, a value is odd or is that of another place. */
function altered(original, dice: Dice) {
  const copy = asJson(original);
  const places = dice.pick([...placesIn(copy).values()]);
  const odd = dice.chance(60) && [otherThan(places[0][0][places[0][1]], dice)];
  for (const [parent, key] of dice.chance(40) ? places : [dice.pick(places)]) {
    const [from, field] = dice.pick(places);
    parent[key] = structuredClone(odd ? odd[0] : from[field]);
  }
  return asJson(copy);
}

/** Plays at random. Every moment is told in every way, and must read back from its record as it was. */
async function playAndReadBack(game: Game, first, dice: Dice, commands: number, choose?) {
  const [reader, { narrator }] = [await game.reader(), game];
  let [moment, entry, before, played] = [first, undefined, undefined, 0];
  for (; ; played++) {
    const { frame } = moment;
    entry = reader.read(asJson(game.write(moment, before)), VERSION, entry, { seed: frame.state.seed });
    reader.checkPlayable?.(entry.moment.frame);
    const [written, read] = [moment, entry.moment].map((each) => JSON.stringify(narrator.json(each)));
    if (written.length !== read.length) throw new Error(`Wrote ${written}\nbut read ${read}`);
    const lines = [
      ...narrator.log(moment).map(({ text }) => text),
      ...narrator.turn(moment, before),
      ...(narrator.brief?.turn(moment, before) ?? []),
      ...narrator.replay(moment, played === 0, true),
      ...((frame.actions.length > 0 && narrator.brief?.answer?.(frame, dice.pick(REQUESTS))) || []),
    ];
    const garbled = lines.find((line) => /NaN|undefined|\[object|native code/.test(line));
    if (garbled) throw new Error(`Told ${garbled}`);
    if (Boolean(game.end(frame)) !== (frame.actions.length === 0)) throw new Error('Stuck');
    if (frame.actions.length === 0 || played === commands) return played;
    const command = dice.chance(30)
      ? dice.pick(frame.actions)
      : (choose?.(frame) ?? game.ownMove?.(frame) ?? frame.actions[0]);
    [moment, before] = [game.play(frame, command), frame];
  }
}

/** A shipped campaign with each random change that the checker lets in, and its start with a hoard of relics. */
function alteredCampaign(seed: string, dice: Dice) {
  let [content, accepted, refused] = [dice.pick([DESCENT, EXPEDITION_2, EXPEDITION_2]), 0, 0];
  for (let changes = dice.between(1, 30); changes > 0; changes--) {
    const candidate = altered(content, dice);
    if (contentProblems(candidate).length > 0) refused++;
    else [content, accepted] = [candidate, accepted + 1];
  }
  const game = campaignGame(content);
  codexOf(content);
  const start = startCampaign(content, seed, dice.between(0, 10));
  const relics = dice.draw(start.pool, dice.pick([0, 5, 60]));
  const first = { command: null, events: [], frame: campaignFrame({ ...start, relics }) };
  return { game, first, accepted, refused };
}

export async function tryAlteredCampaign(seed: string, commands: number) {
  const dice = SeededDice.from(seed);
  const { game, first, accepted, refused } = alteredCampaign(seed, dice);
  const choose = ({ state, actions }) =>
    actions.includes('auto') && dice.chance(50)
      ? 'auto'
      : formatAction(chooseAction(campaignBot, state, 'tactical', dice));
  return { accepted, refused, played: await playAndReadBack(game, first, dice, commands, choose) };
}

/** Alters a record from the middle of a game. It is refused with a cause, or else the game goes on from it. */
export async function tryAlteredRecord(game: Game, moment, seed: string, commands: number) {
  const dice = SeededDice.from(seed);
  const reader = await game.reader();
  const record = altered(game.write(moment, undefined), dice);
  let opened;
  try {
    opened = reader.read(record, VERSION, undefined, { seed }).moment;
    reader.checkPlayable?.(opened.frame);
  } catch (error) {
    if (error instanceof DataError) return 'refused';
    throw error;
  }
  await playAndReadBack(game, opened, dice, commands);
  return 'played';
}
