import { type Dice, SeededDice } from '../../core/dice';
import { at } from '../../core/lists';
import type { Action } from '../../dungeon/actions';
import { knownTiles } from '../../dungeon/level';
import { legalActions, reduceDungeon, type RuleSet } from '../../dungeon/rule-set';
import { type DungeonState, isOver } from '../../dungeon/state';
import { hardestHit } from './tactics';

/** What it takes to play one rule set. */
export interface Bot<State extends DungeonState = DungeonState> {
  readonly rules: RuleSet<State>;
  /** What this rule set keeps from a player, besides the seed, the dice and the unseen tiles. */
  secrets?(state: State): Partial<State>;
  think(view: State): Action;
}

/** `dice` are the bot's own, and have nothing to do with the game's. */
type Choose = <State extends DungeonState>(bot: Bot<State>, view: State, dice: Dice) => Action;

/** A drunkard's walk would take a million steps, and the rest are not choices of the bot's own. */
const NEVER_AT_RANDOM = ['flee', 'auto', 'dismiss', 'up', 'down', 'left', 'right'];

export const POLICIES = {
  default: ({ rules }, view) => at(legalActions(rules, view), 0),
  tactical: (bot, view) => bot.think(view),
  rote: (bot, view) => (view.fight ? hardestHit(bot.rules.fight, view) : bot.think(view)),
  random: ({ rules }, view, dice) =>
    dice.pick(legalActions(rules, view).filter((action) => !NEVER_AT_RANDOM.includes(action.verb))),
} satisfies Record<string, Choose>;

export type Policy = keyof typeof POLICIES;

export interface BotGame {
  readonly won: boolean;
  readonly actions: number;
  /** The level on which it ended, from 1. */
  readonly level: number;
}

export function chooseAction<State extends DungeonState>(
  bot: Bot<State>,
  state: State,
  policy: Policy,
  dice: Dice,
): Action {
  const levels = state.levels.map((level) => ({ tiles: knownTiles(level) }));
  return POLICIES[policy](
    bot,
    { ...state, ...bot.secrets?.(state), seed: '', dice: [0, 0, 0, 0], levels },
    dice,
  );
}

export function playOut<State extends DungeonState>(
  bot: Bot<State>,
  start: State,
  policy: Policy,
  watch?: (state: State, action: Action) => void,
): BotGame {
  // The word is part of the seed: another would change the games that `random` plays.
  const dice = SeededDice.from(`whim/${start.seed}`);
  let state = start;
  let actions = 0;
  for (; !isOver(state); actions++) {
    const action = chooseAction(bot, state, policy, dice);
    watch?.(state, action);
    const next = reduceDungeon(bot.rules, state, action).state;
    if (next === state) throw new Error(`The ${policy} bot made an illegal move with seed ${start.seed}`);
    state = next;
  }
  return { won: state.phase === 'won', actions, level: state.depth + 1 };
}

export function seedOfGame(seed: string, index: number): string {
  return `${seed}-${index + 1}`;
}
