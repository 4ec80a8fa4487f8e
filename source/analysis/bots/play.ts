import { type Dice, SeededDice } from '../../core/dice';
import { at } from '../../core/lists';
import type { Action } from '../../dungeon/actions';
import { legalActions, reduceDungeon } from '../../dungeon/reducer';
import type { RuleSet } from '../../dungeon/rule-set';
import { type DungeonState, isOver } from '../../dungeon/state';
import { chooseInCampaign } from './strategy';
import { chooseInFight } from './tactics';
import { playerView } from './view';

interface Situation {
  readonly rules: RuleSet;
  readonly view: DungeonState;
  readonly actions: readonly Action[];
  /** The bot's own dice, which have nothing to do with the game's. */
  readonly whim: Dice;
}

/** A drunkard's walk would take a million steps, and the rest are not choices of the bot's own. */
const NEVER_AT_RANDOM = ['flee', 'auto', 'dismiss', 'up', 'down', 'left', 'right'];

export const POLICIES = {
  default: ({ actions }) => at(actions, 0),
  random: ({ actions, whim }) =>
    whim.pick(actions.filter((action) => !NEVER_AT_RANDOM.includes(action.verb))),
  tactical({ rules, view, actions }) {
    if (view.phase === 'combat') return chooseInFight(rules.fight, view);
    return view.campaign ? chooseInCampaign(view, actions) : at(actions, 0);
  },
} satisfies Record<string, (situation: Situation) => Action>;

export type Policy = keyof typeof POLICIES;

export interface BotGame {
  readonly won: boolean;
  readonly actions: number;
  /** The level on which it ended, from 1. */
  readonly level: number;
}

export function chooseAction(rules: RuleSet, state: DungeonState, policy: Policy, whim: Dice): Action {
  const view = playerView(state);
  return POLICIES[policy]({ rules, view, actions: legalActions(rules, view), whim });
}

export function playOut(rules: RuleSet, start: DungeonState, policy: Policy): BotGame {
  const whim = SeededDice.from(`whim/${start.seed}`);
  let state = start;
  let actions = 0;
  for (; !isOver(state); actions++) {
    const next = reduceDungeon(rules, state, chooseAction(rules, state, policy, whim)).state;
    if (next === state) throw new Error(`The ${policy} bot made an illegal move with seed ${start.seed}`);
    state = next;
  }
  return { won: state.phase === 'won', actions, level: state.depth + 1 };
}

export function seedOfGame(seed: string, index: number): string {
  return `${seed}-${index + 1}`;
}
