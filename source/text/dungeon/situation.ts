import { type Action, formatAction, indexOf, parseAction } from '../../dungeon/actions';
import { fleeChance } from '../../dungeon/combat';
import type { Monster } from '../../dungeon/combatant';
import { isDirection } from '../../dungeon/level';
import type { DungeonFrame } from '../../dungeon/rule-set';
import { actorOf, type DungeonState, monstersOf } from '../../dungeon/state';
import { type Message, say } from '../words';
import type { DungeonWords, Remarks } from './words';

/** Plain mode's question in full: how things stand, and each choice with what it will do. */
export function fullQuestion(words: DungeonWords, frame: DungeonFrame): string[] {
  const choices = keyedChoices(words, frame).map(
    ({ key, action }) => `${key}. ${describeChoice(words, frame.state, action)} (${formatAction(action)})`,
  );
  return [...describeSituation(words, frame), ...choices];
}

export function isWalk(command: string): boolean {
  return command === 'explore' || isDirection(command);
}

/** The choices that plain mode lists, each with what is typed for it. Walking needs no list, and targets come in order. */
export function keyedChoices(
  words: DungeonWords,
  { state, actions }: DungeonFrame,
): { key: string; action: Action }[] {
  const legal = actions.filter((command) => !isWalk(command)).map(parseAction);
  const listed = words.numbered?.(state, legal) ?? legal;
  const verbs = listed.map((action) => action.verb);
  return listed
    .toSorted(
      (one, other) => verbs.indexOf(one.verb) - verbs.indexOf(other.verb) || indexOf(one) - indexOf(other),
    )
    .map((action, place) => ({ key: words.letters?.get(action.verb) ?? String(place + 1), action }));
}

export function describeSituation(words: DungeonWords, frame: DungeonFrame): string[] {
  const { state } = frame;
  const supplies = [words.supplies(state).join(' ')].filter(Boolean);
  if (state.fight) return [...supplies, ...describeFight(words, frame)];
  if (state.phase !== 'explore') return words.situation?.(frame) ?? [];
  return [describeStanding(words, state), ...supplies, 'Type explore, up, down, left, right, look or help.'];
}

export function describeStanding(words: DungeonWords, state: DungeonState): string {
  const { position, party } = state;
  return `${words.whereabouts(state)}, column ${position.x + 1}, row ${position.y + 1}. Treasure ${party.treasure}.`;
}

export function describeMonster(words: DungeonWords, frame: DungeonFrame, monster: Monster): string {
  const { name, health, maxHealth } = monster;
  return remarked(`${name}: health ${health} of ${maxHealth}`, words.aboutMonster(frame, monster));
}

function describeFight(words: DungeonWords, frame: DungeonFrame): string[] {
  const members = frame.state.party.members.map((member) =>
    remarked(`${member.name} ${member.health} of ${member.maxHealth}`, words.aboutMember(frame, member)),
  );
  return [
    ...monstersOf(frame.state).map((monster) => describeMonster(words, frame, monster)),
    members.join(' '),
    `It is ${actorOf(frame.state)?.name}'s turn.`,
  ];
}

function remarked(subject: string, { tags, outlook }: Remarks): string {
  return `${[subject, ...tags, outlook].filter(Boolean).join(', ')}.`;
}

export function describeChoice(words: DungeonWords, state: DungeonState, action: Action): string {
  if (!state.fight) return words.choice?.(state, action) ?? '';
  if (action.verb === 'flee') return `Flee: ${fleeChance(state)}% chance.`;
  if (action.verb === 'auto') return 'Fight on by itself.';
  if (action.verb === 'undo') return 'Take back the last choice.';
  const { name, target, effect, cost, outlook } = words.move(state, action);
  return [`${name}${target ? ` ${target}` : ''}: ${effect}.`, cost, outlook].filter(Boolean).join(' ');
}

export function describeLossesAndTreasure({ fallen, party }: DungeonState): Message[] {
  return [
    ...fallen.map((member) => say(`${member.name} the ${member.title} has fallen.`, 'bad')),
    say(`Treasure: ${party.treasure}.`, 'gold'),
  ];
}
