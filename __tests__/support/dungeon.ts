import { spawnGroup } from '../../source/campaign/fight/spawning';
import { beginRound } from '../../source/campaign/fight/turns';
import { enlist } from '../../source/campaign/muster';
import { campaignRules, startCampaign } from '../../source/campaign/rules';
import { createAdventurer } from '../../source/classic/fight';
import { classicRules, startClassic } from '../../source/classic/rules';
import { DESCENT } from '../../source/content/descent/index';
import { SeededDice } from '../../source/core/dice';
import { formatAction, parseAction } from '../../source/dungeon/actions';
import { Change } from '../../source/dungeon/change';
import { Identity, Monster, Party } from '../../source/dungeon/combatant';
import { findTiles } from '../../source/dungeon/level';
import { legalActions, reduceDungeon } from '../../source/dungeon/rule-set';
import { monstersOf } from '../../source/dungeon/state';

export function rulesOf(state) {
  return state.content ? campaignRules : classicRules;
}

export function commandsIn(state) {
  return legalActions(rulesOf(state), state).map(formatAction);
}

/** Plays legal commands, and gathers their events. */
export function play(start, ...commands: string[]) {
  let state = start;
  const events = [];
  for (const command of commands) {
    const outcome = reduceDungeon(rulesOf(state), state, parseAction(command));
    if (outcome.state === state) throw new Error(`"${command}" is not among ${commandsIn(state)}`);
    state = outcome.state;
    events.push(...outcome.events);
  }
  return { state, events };
}

/** A classic game on levels that are drawn as rows, with X for the party. */
export function onMap(first: string, second = 'S...M', seed = 'map') {
  const [position] = findTiles(first.split(' '), 'X');
  const levels = [first, second].map((rows) => ({ tiles: rows.replace('X', '.').split(' ') }));
  return { ...startClassic(seed), levels, position };
}

let lastId = 0;

export function hero(kind: string, name: string, health: number, power = 5, maxHealth = 100) {
  return createAdventurer({ who: new Identity('party', ++lastId, kind, name), health, maxHealth, power });
}

export function monster(name: string, health: number, power = 3, reward = 4, id = ++lastId) {
  const who = new Identity('monsters', id, 'goblin', name);
  return new Monster({ who, health, maxHealth: health, power, reward });
}

export function inFight(members: ReturnType<typeof hero>[], monsters: Monster[], seed = 'fight') {
  const spoils = monsters.reduce((total, { reward }) => total + reward, 0);
  const fight = { monsters: new Party(monsters), round: 1, turn: 0, spoils };
  return {
    ...onMap('M.T.S', 'M...S', seed),
    position: { x: 0, y: 0 },
    phase: 'combat',
    party: new Party(members),
    fight,
  };
}

export function descent(seed: string) {
  return startCampaign(DESCENT, seed);
}

/** The first round of a campaign's fight, with the tables' own numbers. Members and monsters are given by id. */
export function skirmish(
  classes: string,
  kinds: string,
  relics: string[] = [],
  seed = 'skirmish',
  content = DESCENT,
) {
  const { state } = play(startCampaign(content, seed), 'begin');
  const unscaled = { ...content, floors: [{ ...content.floors[0], toughness: 1, ferocity: 1 }] };
  const monsters = new Party(spawnGroup({ ...state, content: unscaled }, kinds.split(' ')));
  const party = new Party(classes.split(' ').map((id) => enlist(content, id)));
  const fight = { monsters, round: 1, turn: 0, spoils: 10 };
  const change = new Change(
    { ...state, phase: 'combat', party, fight, relics: [...relics] },
    SeededDice.from(seed),
  );
  beginRound(change);
  return change.current;
}

export function who(state, name: string) {
  return [...state.party.members, ...monstersOf(state)].find((body) => body.name === name);
}

export function withHealth(state, name: string, health: number) {
  const { party, fight } = state;
  const changed = who(state, name).withHealth(health);
  return {
    ...state,
    party: party.updated(changed),
    fight: fight && { ...fight, monsters: fight.monsters.updated(changed) },
  };
}

export function seeds(count: number) {
  return Array.from({ length: count }, (_, index) => `seed-${index}`);
}

export function asJson(value) {
  return JSON.parse(JSON.stringify(value));
}
