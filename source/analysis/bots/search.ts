// The search of a round: every step in it is made by the real rules, on a copy.

import { LoadedDice } from '../../core/dice';
import { at } from '../../core/lists';
import { type Action, sameAction } from '../../dungeon/actions';
import { Change } from '../../dungeon/change';
import { nextMember } from '../../dungeon/combat';
import { type FightRules, tryChoice } from '../../dungeon/rule-set';
import type { DungeonState } from '../../dungeon/state';
import type { Bot } from './play';

/** How well the party stands after a choice, in points of health. `waiting` members have yet to act. */
export type Judge<State extends DungeonState> = (state: State, waiting: number) => number;

/** The party's choices up to the end of a round, supposing that no blow misses. */
export interface RoundPlan {
  readonly actions: readonly Action[];
  /** With the risk of each miss taken off. */
  readonly value: number;
}

interface Branch<State> extends RoundPlan {
  readonly state: State;
  readonly risk: number;
  readonly isWhole: boolean;
}

/** Keeps a skill for later when a plain attack does as well. */
const SKILL_COST = 0.2;

/** In events. Only a mod comes near it, and there a single line is searched, so that a hint is soon given. */
const HEAVY_TURN = 500;

/** A beam search: after each member's choice, only the `width` best lines go on. All begin with `opening`. */
export function searchRound<State extends DungeonState>(
  bot: Bot<State>,
  start: State,
  width: number,
  opening: readonly Action[] = [],
): RoundPlan {
  const [rules, judge] = [bot.rules.fight, bot.judge(start)];
  const monstersTurn = new Change(start);
  rules.monstersAct(monstersTurn);
  const tryOut = (state: State, action: Action, dice: LoadedDice): [State, number, number] => {
    // An attempt to flee is judged by its failure, which ends the round.
    if (action.verb === 'flee') return [state, 0, judge(state, 0)];
    const tried = tryChoice(rules, state, action, dice);
    if (tried.events.length + monstersTurn.events.length > HEAVY_TURN) width = 1;
    const waiting = nextMember(rules, tried, tried.fight.turn + 1) ? tried.party.size - tried.fight.turn : 0;
    return [tried.current, waiting, judge(tried.current, waiting)];
  };
  const extend = (from: Branch<State>, action: Action): Branch<State> => {
    const lucky = new LoadedDice('highest');
    const [state, waiting, hoped] = tryOut(from.state, action, lucky);
    const miss = lucky.lastChance / 100;
    const feared = miss > 0 ? tryOut(from.state, action, new LoadedDice('lowest'))[2] : hoped;
    const risk = from.risk + miss * (hoped - feared) + (action.verb === 'target' ? 0 : SKILL_COST);
    return { state, actions: [...from.actions, action], risk, value: hoped - risk, isWhole: waiting === 0 };
  };

  let beam: Branch<State>[] = [{ state: start, actions: [], risk: 0, value: 0, isWhole: false }];
  let winner: RoundPlan | undefined;
  for (let turn = 0; beam.length > 0; turn++) {
    const given = opening[turn];
    const open: Branch<State>[] = [];
    for (const from of beam) {
      for (const action of given ? [given] : rules.choices(from.state)) {
        const branch = extend(from, action);
        if (!branch.isWhole) keepIfAmongBest(open, branch, width);
        else if (!winner || branch.value > winner.value) winner = branch;
      }
    }
    beam = open;
  }
  if (!winner) throw new Error('A member has no choice');
  return { actions: winner.actions, value: winner.value };
}

/** Lines of the very same value mostly differ only in who struck which blow, so the first stands for all. */
function keepIfAmongBest<Plan extends RoundPlan>(kept: Plan[], plan: Plan, width: number): void {
  let place = kept.length;
  while (place > 0 && kept[place - 1]!.value < plan.value) place--;
  if (place >= width || kept[place - 1]?.value === plan.value) return;
  kept.splice(place, 0, plan);
  if (kept.length > width) kept.length = width;
}

/**
 * Master's choices for the rest of the round. The round is planned from its start, and planned again after each choice
 * that left the plan. So the advice stays the same while it is followed, and yet depends on the state alone.
 */
export function restOfRound<State extends DungeonState>(bot: Bot<State>, state: State): readonly Action[] {
  const { start, made } = bot.roundSoFar?.(state) ?? { start: state, made: [] };
  let { actions } = planRound(bot, start);
  made.forEach((action, turn) => {
    if (sameAction(action, at(actions, turn))) return;
    ({ actions } = searchRound(bot, start, bot.width, made.slice(0, turn + 1)));
  });
  return actions.slice(made.length);
}

let lastPlanned: { readonly start: DungeonState; readonly plan: RoundPlan } | undefined;

/** The last plan is kept, since each member of the party asks for it again. */
export function planRound<State extends DungeonState>(bot: Bot<State>, start: State): RoundPlan {
  if (!lastPlanned || !isAlike(lastPlanned.start, start))
    lastPlanned = { start, plan: searchRound(bot, start, bot.width) };
  return lastPlanned.plan;
}

function isAlike(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isPlain(one) || !isPlain(other)) return false;
  const keys = Object.keys(one);
  return keys.length === Object.keys(other).length && keys.every((key) => isAlike(one[key], other[key]));
}

/** A combatant keeps its numbers private, and so can't be compared by its parts. */
function isPlain(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || (value as object | null | undefined)?.constructor === Object;
}

/** The party's side of a round as Enter or `auto` would play it, on a copy. */
export function tryDefaultRound<State extends DungeonState>(
  rules: FightRules<State, unknown>,
  start: State,
): { actions: Action[]; tried: Change<State> } {
  const tried = new Change(start);
  const actions: Action[] = [];
  do {
    const action = at(rules.choices(tried.current), 0);
    actions.push(action);
    rules.memberActs(tried, action);
  } while (nextMember(rules, tried, tried.fight.turn + 1));
  return { actions, tried };
}
