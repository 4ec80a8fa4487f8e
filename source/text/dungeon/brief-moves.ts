import { at, remember } from '../../core/lists';
import { fleeChance } from '../../dungeon/combat';
import type { DungeonFrame } from '../../dungeon/frame';
import { capitalised } from '../words';
import { UNHURT } from './preview';
import { numberedChoices } from './situation';
import type { ChoiceText, DungeonWords } from './words';

type Numbered = ChoiceText & { readonly number: number };

/** A fight's choices: a line for each move that needs a target, and one for each run of the others. Pointless healing is left out. */
export function describeMoves(words: DungeonWords, frame: DungeonFrame): string[] {
  const { state } = frame;
  const groups = new Map<string, Numbered[]>();
  for (const [index, action] of numberedChoices(words, frame).entries()) {
    const { verb } = action;
    const move = ['flee', 'auto', 'undo'].includes(verb)
      ? { name: capitalised(verb), effect: verb === 'flee' ? `${fleeChance(state)}%` : '' }
      : words.move(state, action);
    remember(groups, verb, () => []).push({ ...move, number: index + 1 });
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

function describeSingle(move: Numbered): string {
  const name = [move.number, move.name, move.target].filter(Boolean).join(' ');
  return `${[name, ...partsOf(move)].join(', ')}.`;
}

/** What is the same for all targets is said once. */
function describeGroup(moves: readonly Numbered[]): string {
  const first = at(moves, 0);
  const shared = partsOf(first).filter((part) => moves.every((move) => partsOf(move).includes(part)));
  const targets = moves.map((move) =>
    [`${move.number} ${move.target}`, ...partsOf(move).filter((part) => !shared.includes(part))].join(', '),
  );
  return `${[first.name, ...shared].join(', ')}: ${targets.join('; ')}.`;
}
