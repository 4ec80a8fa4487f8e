import { expect } from '@jest/globals';
import { placesOf } from '../../source/campaign/map/places';
import { allGoods } from '../../source/campaign/rewards/goods';
import { startCampaign } from '../../source/campaign/rules';
import { EXPEDITION_2 } from '../../source/content/expedition/index';
import { monstersOf } from '../../source/dungeon/state';
import { commandsIn, play, skirmish, who, withHealth } from './dungeon';

const UNSCALED = {
  ...EXPEDITION_2,
  classes: EXPEDITION_2.classes.map((heroClass) => ({ ...heroClass, power: 5 })),
  floors: EXPEDITION_2.floors.map((floor) => ({ ...floor, toughness: 1, ferocity: 1 })),
};

/**
 * Plays "classes | monsters | commands" with unscaled monsters, power 5 and 2 focus. Among the commands, "Name=N" sets
 * health and "focus=N" focus. A skill is learned by being named, and one for all foes ignores its target's number.
 */
export function bout(
  scenario: string,
  { relics = [], learned = [] }: { relics?: string[]; learned?: string[] } = {},
) {
  const [classes, monsters, script = ''] = scenario.split(' | ');
  const commands = script.split(', ').filter(Boolean);
  const verbs = new Set(commands.map((command) => command.split(' ')[0]));
  const named = [...verbs].filter((verb) => allGoods(UNSCALED).has(verb));
  const start = { ...skirmish(classes, monsters, relics, 'bout', UNSCALED), learned: [...named, ...learned] };
  return commands.reduce((state, command) => {
    const [name, amount] = command.split('=');
    if (name === 'focus') return { ...state, focus: Number(amount) };
    if (amount) return withHealth(state, name, Number(amount));
    return play(state, commandsIn(state).includes(command) ? command : command.split(' ')[0]).state;
  }, start);
}

/** Facts such as "Ogre health 21, Rat B weak 1, focus 4, monsters 2". */
export function expectFacts(state, facts: string) {
  const found = facts.split(', ').map((fact) => {
    const [, name, measure] = /^(?:(.+) )?(\w+) \d+$/.exec(fact);
    const body = name && who(state, name);
    const whole = {
      ...state,
      treasure: state.party.treasure,
      monsters: monstersOf(state).length,
      offers: state.offers.length,
    };
    const value = body ? (body[measure] ?? body.statuses.of(measure)) : whole[measure];
    return fact.replace(/\d+$/, value);
  });
  expect(found.join(', ')).toBe(facts);
}

/** On the first floor, with no relic. */
export function setOut(seed = 'tour', difficulty = 0) {
  return play(startCampaign(EXPEDITION_2, seed, difficulty), 'begin', 'leave').state;
}

export function asGiants(state) {
  return { ...state, party: state.party.map((member) => member.grown(5000, 500)) };
}

export function visit(state, tile: string, ...commands: string[]) {
  return play(state, `go ${placesOf(state).findIndex((place) => place.tile === tile) + 1}`, ...commands)
    .state;
}

/** As if it had just been offered, and taken. */
export function given(state, id: string) {
  return play({ ...state, phase: 'reward', offers: [{ id, price: 0 }] }, 'take 1').state;
}
