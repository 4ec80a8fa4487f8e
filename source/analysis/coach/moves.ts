// A recorded game, as the choices that were made and the rounds that they fall into.

import { at, lastOf } from '../../core/lists';
import { type Action, parseAction } from '../../dungeon/actions';
import { type DungeonMoment, reduceDungeon, type RuleSet } from '../../dungeon/rule-set';
import type { DungeonState, Fight } from '../../dungeon/state';
import { isMiss } from '../bots/playout';

/** One choice that stood: what was undone is left out, and `auto` is taken apart. */
export interface PlayedMove<State extends DungeonState = DungeonState> {
  /** How many commands came before it. Within `auto`, only the first choice has a number. */
  readonly move: number | undefined;
  readonly before: State;
  readonly action: Action;
  readonly after: State;
  readonly missed: boolean;
}

const MOST_AUTO_MOVES = 1000;

export function movesPlayed(rules: RuleSet, moments: readonly DungeonMoment[]): PlayedMove[] {
  const moves: PlayedMove[] = [];
  moments.slice(1).forEach(({ command, events, frame: { state: after } }, move) => {
    const before = at(moments, move).frame.state;
    const action = parseAction(command ?? '');
    if (action.verb === 'undo') moves.pop();
    else if (action.verb === 'auto') moves.push(...movesOfAuto(rules, move, before, after));
    else moves.push({ move, before, action, after, missed: events.some(isMiss) });
  });
  return moves;
}

/** The same dice give the same fight, so the default choices are made again up to where `auto` stopped. */
function movesOfAuto(rules: RuleSet, move: number, start: DungeonState, end: DungeonState): PlayedMove[] {
  const moves: PlayedMove[] = [];
  const isEarlier = ({ round, turn }: Fight): boolean =>
    end.fight ? (round - end.fight.round || turn - end.fight.turn) < 0 : moves.length < MOST_AUTO_MOVES;
  for (let before = start; before.fight && isEarlier(before.fight);) {
    const action = at(rules.fight.choices(before), 0);
    const { state: after, events } = reduceDungeon(rules, before, action);
    moves.push({
      move: before === start ? move : undefined,
      before,
      action,
      after,
      missed: events.some(isMiss),
    });
    before = after;
  }
  return moves;
}

export function roundsOf(moves: readonly PlayedMove[]): PlayedMove[][] {
  return splitAfter(
    moves.filter(({ before }) => before.fight),
    endsRound,
  );
}

export function endsRound({ before, after }: PlayedMove): boolean {
  return before.fight?.round !== after.fight?.round;
}

export function splitAfter<Item>(items: readonly Item[], isLast: (item: Item) => boolean): Item[][] {
  const parts: Item[][] = [[]];
  for (const item of items) {
    lastOf(parts).push(item);
    if (isLast(item)) parts.push([]);
  }
  return parts.filter((part) => part.length > 0);
}
