// For a listener, who can't skim: what changed since the frame `before`, and the choices.

import { at, remember } from '../../core/lists';
import type { Moment } from '../../core/moment';
import { formatAction } from '../../dungeon/actions';
import { fleeChance } from '../../dungeon/combat';
import type { Combatant } from '../../dungeon/combatant';
import type { DungeonFrame } from '../../dungeon/rule-set';
import { actorOf, type DungeonState, monstersOf } from '../../dungeon/state';
import { capitalised, possessive, textsOf } from '../words';
import { mergeAlike } from './log';
import { UNHURT } from './preview';
import { describeChoice, describeMonster, describeSituation, keyedChoices } from './situation';
import type { ChoiceText, DungeonWords } from './words';

type Describe = (words: DungeonWords, frame: DungeonFrame, before: DungeonFrame | undefined) => string[];

/** The events that are told of a fight that played itself, up to its end. The log has the blows. */
const TOLD_OF_AUTO = [
  'fell',
  'deathsDoor',
  'petrified',
  'revived',
  'summoned',
  'restless',
  'autoStopped',
  'autoLimit',
];

export function briefNews(words: DungeonWords, { command, events }: Moment<DungeonFrame>): string[] {
  if (command !== 'auto') return textsOf(mergeAlike(words.log(events)));
  const all = events as readonly { type: string }[];
  const end = all.findIndex(({ type }) => type === 'victory' || type === 'lost');
  return textsOf(
    words.log(all.filter(({ type }, index) => TOLD_OF_AUTO.includes(type) || (end >= 0 && index >= end))),
  );
}

export function briefQuestion(words: DungeonWords, frame: DungeonFrame, before?: DungeonFrame): string[] {
  const { fight, phase } = frame.state;
  const lines = (fight ? inFight : phase === 'explore' ? onMap : elsewhere)(words, frame, before);
  const usual = keyedChoices(words, frame).find(({ action }) => formatAction(action) === frame.actions[0]);
  const last = `${lines.pop()} Blank ${usual ? `for ${usual.key}` : 'to explore'}.`;
  return [...lines, last].filter(Boolean);
}

const inFight: Describe = (words, frame, before) => {
  const { state } = frame;
  const known = before ? monstersOf(before.state) : [];
  const newcomers = monstersOf(state).filter(({ who }) => !known.some((each) => each.who.is(who)));
  const plansAt = (each: DungeonFrame): string[] =>
    monstersOf(each.state).flatMap((monster) => {
      const { outlook } = words.aboutMonster(each, monster);
      return outlook && !newcomers.includes(monster) ? `${monster.name}, ${outlook}.` : [];
    });
  // In a new round every plan and every danger is news, even if it is the same again.
  const sameRound = before?.state.fight?.round === state.fight?.round ? before : undefined;
  const plans = unheard(plansAt(frame), sameRound && plansAt(sameRound));
  const [firstMove, ...otherMoves] = describeMoves(words, frame);
  return [
    (state.fightsWon === 0 && known.length === 0 && words.idea?.(state)) || '',
    describeChanges(words, state, before?.state),
    ...newcomers.map((monster) => describeMonster(words, frame, monster)),
    plans.length > 0 ? `Next: ${plans.join(' ')}` : '',
    describeAlarms(words, frame, sameRound).join(' '),
    `${possessive(actorOf(state)?.name ?? '')} turn. ${firstMove}`,
    ...otherMoves,
  ];
};

const describeAlarms: Describe = (words, frame, before) =>
  frame.state.party.members.flatMap((member) => {
    const { alarm } = words.aboutMember(frame, member);
    const was = before && words.aboutMember(before, member).alarm;
    return alarm === was ? [] : (alarm ?? `${member.name} is out of danger.`);
  });

const onMap: Describe = (words, frame, before) => {
  const { state } = frame;
  const places = keyedChoices(words, frame);
  const isBack = before?.state.phase !== state.phase;
  const isSettingOut = !before || (isBack && state.fightsWon === 0);
  const isNewLevel = isSettingOut || before.state.depth !== state.depth;
  const hasNewPlaces = isNewLevel || isBack || keyedChoices(words, before).length !== places.length;
  return [
    isNewLevel ? `${words.whereabouts(state)}.` : '',
    describeChanges(words, state, before?.state),
    ...(hasNewPlaces ? places : []).map(({ key, action }) =>
      `${key}. ${describeChoice(words, state, action)} ${words.confirmation?.(state, action)?.text ?? ''}`.trim(),
    ),
    // Between rooms, a tile's column and row would say nothing.
    words.surroundings?.(state)
      ? 'Type a number, or look for the rooms further on.'
      : `Column ${state.position.x + 1}, row ${state.position.y + 1}.${isSettingOut ? ' Type n, e, s or w to step, look or help.' : ''}`,
  ];
};

/** A choice that was there before is told by its first sentence alone. */
const elsewhere: Describe = (words, frame, before) => {
  const last = before?.state.phase === frame.state.phase ? before : undefined;
  const choicesAt = (each: DungeonFrame): string[] =>
    keyedChoices(words, each).map(({ action }) => describeChoice(words, each.state, action));
  const heard = last ? choicesAt(last) : [];
  return [
    ...describeHealth(frame.state, before?.state),
    ...unheard(describeSituation(words, frame), last && describeSituation(words, last)),
    ...choicesAt(frame).map(
      (choice, index) => `${index + 1}. ${heard.includes(choice) ? choice.replace(/\. .*/, '.') : choice}`,
    ),
    'Type a number.',
  ];
};

/** All the supplies are told as a fight starts, since they decide what can be done in it. */
function describeChanges(words: DungeonWords, state: DungeonState, before: DungeonState | undefined): string {
  const heard = before && (before.fight || !state.fight) ? words.supplies(before) : [];
  return [...describeHealth(state, before), ...unheard(words.supplies(state), heard)].join(' ');
}

function describeHealth(state: DungeonState, before: DungeonState | undefined): string[] {
  const all = (each: DungeonState): Combatant[] => [...monstersOf(each), ...each.party.members];
  // As a game is resumed, every wound is news.
  const earlier = before
    ? all(before)
    : state.party.members.map((member) => member.withHealth(member.maxHealth));
  const changed = all(state).filter(({ who, health }) =>
    earlier.some((was) => was.who.is(who) && was.health !== health),
  );
  return changed.length > 0
    ? [`Health: ${changed.map(({ name, health }) => `${name} ${health}`).join(', ')}.`]
    : [];
}

function unheard(lines: readonly string[], heard: readonly string[] = []): string[] {
  return lines.filter((line) => !heard.includes(line));
}

type KeyedChoice = ChoiceText & { readonly key: string };

/** A fight's choices: a line for each move that needs a target, and one for each run of the others. Pointless healing is left out. */
function describeMoves(words: DungeonWords, frame: DungeonFrame): string[] {
  const { state } = frame;
  const groups = new Map<string, KeyedChoice[]>();
  for (const { key, action } of keyedChoices(words, frame)) {
    const { verb } = action;
    const move = ['flee', 'auto', 'undo'].includes(verb)
      ? { name: capitalised(verb), effect: verb === 'flee' ? `${fleeChance(state)}%` : '' }
      : words.move(state, action);
    remember(groups, verb, () => []).push({ ...move, key });
  }
  const lines: string[] = [];
  let isRun = false;
  for (const all of groups.values()) {
    const useful = all.filter(({ effect }) => effect !== UNHURT);
    const group =
      useful.length > 0 ? useful : [{ ...at(all, 0), target: undefined, effect: 'nobody is hurt' }];
    const isSingle = group.length === 1;
    const text = isSingle ? describeSingle(at(group, 0)) : describeGroup(group);
    lines.push(isSingle && isRun ? `${lines.pop()} ${text}` : text);
    isRun = isSingle;
  }
  return lines;
}

function partsOf({ name, effect, cost = '' }: ChoiceText): string[] {
  return [...effect.split(/[,:] /), cost.toLowerCase().replace(/\.$/, '')].filter(
    (part) => part !== '' && part !== name.toLowerCase(),
  );
}

function describeSingle(move: KeyedChoice): string {
  const name = [move.key, move.name, move.target].filter(Boolean).join(' ');
  return `${[name, ...partsOf(move)].join(', ')}.`;
}

/** What is the same for all targets is said once. */
function describeGroup(moves: readonly KeyedChoice[]): string {
  const first = at(moves, 0);
  const shared = partsOf(first).filter((part) => moves.every((move) => partsOf(move).includes(part)));
  const targets = moves.map((move) =>
    [`${move.key} ${move.target}`, ...partsOf(move).filter((part) => !shared.includes(part))].join(', '),
  );
  return `${[first.name, ...shared].join(', ')}: ${targets.join('; ')}.`;
}
