import { type Dice, SeededDice } from '../../core/dice';
import { PLAY_LIMITS } from '../../core/limits';
import { at, countEach } from '../../core/lists';
import type { Action } from '../../dungeon/actions';
import type { Change } from '../../dungeon/change';
import type { Identity } from '../../dungeon/combatant';
import type { DungeonEvent } from '../../dungeon/events';
import { legalActions, reduceDungeon, type RuleSet } from '../../dungeon/rule-set';
import { type DungeonState, isOver, killerIn } from '../../dungeon/state';
import type { Plan } from './planner';
import { type Judge, restOfRound } from './search';
import { bestChoice, hardestHit, plainAttacks } from './tactics';
import type { PlayerView } from './view';

/** What it takes to play one rule set. */
export interface Bot<State extends DungeonState = DungeonState> {
  readonly rules: RuleSet<State>;
  /** What a player knows. No policy is given more. */
  observe(state: State): PlayerView<State>;
  /** A whole state that fits a view. What is not known is made up with the dice. */
  sample(view: PlayerView<State>, dice: Dice): State;
  /** Tactical's worth for the copy on which a choice was made, and its choice outside fights. */
  weigh(state: State): (tried: Change<State>) => number;
  habit(state: State): Action;
  /** Master's worth for a state in a round, how many lines it follows at once, and its plan outside fights. */
  judge(state: State): Judge<State>;
  readonly width: number;
  plan(state: State): Plan;
  /** The round as far as it could be undone, where there is undo. */
  roundSoFar?(state: State): { readonly start: State; readonly made: readonly Action[] } | undefined;
}

/** `dice` are the bot's own, and have nothing to do with the game's. */
type Choose = <State extends DungeonState>(bot: Bot<State>, guess: State, dice: Dice) => Action;

/** A drunkard's walk would take a million steps, and the rest are not choices of the bot's own. */
const NEVER_AT_RANDOM = ['flee', 'auto', 'undo', 'dismiss', 'up', 'down', 'left', 'right'];

export const POLICIES = {
  default: ({ rules }, guess) => at(legalActions(rules, guess), 0),
  tactical: (bot, guess) => (guess.fight ? bestChoice(bot, guess) : bot.habit(guess)),
  rote: (bot, guess) => (guess.fight ? hardestHit(bot.rules.fight, guess) : bot.habit(guess)),
  random: ({ rules }, guess, dice) =>
    dice.pick(legalActions(rules, guess).filter((action) => !NEVER_AT_RANDOM.includes(action.verb))),
  blunt: (bot, guess) =>
    guess.fight ? bestChoice(bot, guess, plainAttacks(bot.rules.fight, guess)) : bot.habit(guess),
  master: (bot, guess) => (guess.fight ? at(restOfRound(bot, guess), 0) : bot.plan(guess).action),
} satisfies Record<string, Choose>;

export type Policy = keyof typeof POLICIES;

export interface BotGame {
  readonly won: boolean;
  readonly actions: number;
  /** The level on which the game ended, from 1. */
  readonly level: number;
  /** The kind of the monster that ended it. */
  readonly killer?: string;
}

export function chooseAction<State extends DungeonState>(
  bot: Bot<State>,
  state: State,
  policy: Policy,
  dice: Dice,
): Action {
  return POLICIES[policy](bot, guessAt(bot, state), dice);
}

const GUESSING_DICE = SeededDice.from('guess').state;

/** The state as a player might suppose it to be. The same view always gives the same guess. */
export function guessAt<State extends DungeonState>(bot: Bot<State>, state: State): State {
  return bot.sample(bot.observe(state), new SeededDice(GUESSING_DICE));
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
  let killer: Identity | undefined;
  for (; !isOver(state) && actions < PLAY_LIMITS.botActions; actions++) {
    const action = chooseAction(bot, state, policy, dice);
    watch?.(state, action);
    const { state: next, events } = reduceDungeon(bot.rules, state, action);
    if (next === state) throw new Error(`The ${policy} bot made an illegal move with seed ${start.seed}`);
    if (next.phase === 'lost') killer = killerIn(state, events as readonly DungeonEvent[]);
    state = next;
  }
  return { won: state.phase === 'won', actions, level: state.depth + 1, killer: killer?.kind };
}

export function seedOfGame(seed: string, index: number): string {
  return `${seed}-${index + 1}`;
}

export interface BotSummary {
  readonly games: number;
  readonly wins: number;
  readonly medianActions: number;
  readonly medianActionsToWin: number | null;
  readonly deathsByLevel: Readonly<Record<string, number>>;
  /** How many games each kind of monster ended, the deadliest first. */
  readonly killers: Readonly<Record<string, number>>;
}

export function summarise(games: readonly BotGame[]): BotSummary {
  const wins = games.filter((game) => game.won);
  return {
    games: games.length,
    wins: wins.length,
    medianActions: median(games.map((game) => game.actions)),
    medianActionsToWin: wins.length > 0 ? median(wins.map((game) => game.actions)) : null,
    deathsByLevel: Object.fromEntries(countEach(games.filter((game) => !game.won).map((game) => game.level))),
    killers: Object.fromEntries(
      [...countEach(games.flatMap(({ killer }) => killer ?? []))].sort(([, one], [, other]) => other - one),
    ),
  };
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  return (at(sorted, (sorted.length - 1) >> 1) + at(sorted, sorted.length >> 1)) / 2;
}
