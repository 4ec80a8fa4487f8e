import { type Action, formatAction } from '../../source/dungeon/actions';
import { createCharacter } from '../../source/dungeon/characters';
import { findTiles } from '../../source/dungeon/level';
import { Monster } from '../../source/dungeon/monster';
import { Party } from '../../source/dungeon/party';
import { legalActions, reduceDungeon } from '../../source/dungeon/reducer';
import type { DungeonState } from '../../source/dungeon/state';
import { spawnGroup } from '../../source/rulesets/descent/bestiary';
import { CLASS_BY_ID } from '../../source/rulesets/descent/catalogue';
import { FLOORS } from '../../source/rulesets/descent/content/floors';
import { beginRound } from '../../source/rulesets/descent/monsters-turn';
import { enlist } from '../../source/rulesets/descent/muster';
import { ruleSetNamed } from '../../source/rulesets/index';
import { Draft } from '../../source/dungeon/draft';
import { SeededDice } from '../../source/core/dice';

export function actionOf(command: string): Action {
  const [verb, target] = command.split(' ');
  return target ? { verb, target: Number(target) } : { verb };
}

export function commandsIn(state: DungeonState) {
  return legalActions(ruleSetNamed(state.rules), state).map(formatAction);
}

/** Plays legal commands, and gathers their events. */
export function play(start: DungeonState, ...commands: string[]) {
  let state = start;
  const events = [];
  for (const command of commands) {
    const outcome = reduceDungeon(ruleSetNamed(state.rules), state, actionOf(command));
    if (outcome.state === state) throw new Error(`"${command}" is not among ${commandsIn(state)}`);
    state = outcome.state;
    events.push(...outcome.events);
  }
  return { state, events };
}

/** A classic game on levels that are drawn as rows, with X for the party. */
export function onMap(first: string, second = 'S...M', seed = 'map'): DungeonState {
  const [position] = findTiles(first.split(' '), 'X');
  const levels = [first, second].map((rows) => ({ tiles: rows.replace('X', '.').split(' ') }));
  return { ...ruleSetNamed('classic').start({ seed }), levels, position };
}

export function hero(kind: string, name: string, health: number, power = 5, maxHealth = 100) {
  return createCharacter({ kind, name, health, maxHealth, power });
}

export function monster(name: string, health: number, power = 3, reward = 4) {
  return new Monster({ kind: 'goblin', name, health, maxHealth: health, power, reward });
}

export function inFight(
  members: ReturnType<typeof hero>[],
  monsters: Monster[],
  seed = 'fight',
): DungeonState {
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

/** The first round of a Descent fight, with the tables' own numbers. Members and monsters are given by id. */
export function skirmish(
  classes: string,
  kinds: string,
  relics: string[] = [],
  seed = 'skirmish',
): DungeonState {
  const { state } = play(ruleSetNamed('descent').start({ seed }), 'begin');
  const monsters = new Party(spawnGroup(kinds.split(' '), { ...FLOORS[0], toughness: 1, ferocity: 1 }));
  const dice = SeededDice.from(seed);
  const draft = new Draft(
    {
      ...state,
      phase: 'combat',
      party: new Party(classes.split(' ').map((id) => enlist(CLASS_BY_ID.get(id)!))),
      fight: { monsters, round: 1, turn: 0, spoils: 10 },
      campaign: { ...state.campaign!, relics },
    },
    dice,
  );
  beginRound(draft);
  return draft.state;
}

export function who(state: DungeonState, name: string) {
  return (state.party.named(name) ?? state.fight?.monsters.named(name))!;
}

export function withHealth(state: DungeonState, name: string, health: number): DungeonState {
  const { party, fight } = state;
  if (party.named(name)) return { ...state, party: party.updated(party.named(name)!.withHealth(health)) };
  return {
    ...state,
    fight: { ...fight!, monsters: fight!.monsters.updated(fight!.monsters.named(name)!.withHealth(health)) },
  };
}

export function seeds(count: number) {
  return Array.from({ length: count }, (_, index) => `seed-${index}`);
}
