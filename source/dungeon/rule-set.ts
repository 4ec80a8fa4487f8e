import type { LoadedDice } from '../core/dice';
import type { Frame, Moment } from '../core/moment';
import { type Action, formatAction, sameAction } from './actions';
import { Change, withOwnDice } from './change';
import type { Identity } from './combatant';
import type { DungeonEvent } from './events';
import type { Goal } from './route';
import type { DungeonState, MemberOf } from './state';

export interface MapRules<State extends DungeonState, OwnEvent> {
  /** Does whatever stepping on this tile does. */
  enter(change: Change<State, OwnEvent>, tile: string): void;
  /** What `explore` heads for, the most pressing first. */
  goals(state: State): readonly Goal[];
  /** Lifts the fog after each step. True if something came into sight that should halt a walk. */
  reveal?(change: Change<State, OwnEvent>): boolean;
}

export interface FightRules<State extends DungeonState, OwnEvent> {
  /** The acting member's choices, the default first. */
  choices(state: State): Action[];
  memberActs(change: Change<State, OwnEvent>, action: Action): void;
  monstersAct(change: Change<State, OwnEvent>): void;
  beginRound?(change: Change<State, OwnEvent>): void;
  losesTurn?(change: Change<State, OwnEvent>, member: MemberOf<State>): boolean;
  /** A member for whose sake auto must not make this choice. */
  endangered?(state: State, action: Action): Identity | undefined;
  canFlee(state: State): boolean;
  /** What follows a flight, and a win. The fight is already gone from the state. */
  escaped(change: Change<State, OwnEvent>): void;
  prevailed(change: Change<State, OwnEvent>, spoils: number): void;
}

/** One thing that a game can be waiting for. */
export interface Phase<State extends DungeonState, OwnEvent> {
  /** What is legal, the default first. */
  actions(state: State): Action[];
  apply(change: Change<State, OwnEvent>, action: Action): void;
}

export interface RuleSet<State extends DungeonState = DungeonState, OwnEvent = unknown> {
  /** A game that is won or lost is in no phase. */
  readonly phases: Readonly<Record<string, Phase<State, OwnEvent>>>;
  readonly fight: FightRules<State, OwnEvent>;
  score(state: State): number;
  /** The last word on the state that an action led to. */
  settle?(after: State, before: State, action: Action): State;
}

export interface ActionResult<State, OwnEvent> {
  readonly state: State;
  readonly events: readonly (DungeonEvent | OwnEvent)[];
}

/** The one list behind the pickers, the JSON and the bots. The first action is the default. */
export function legalActions<State extends DungeonState>(rules: RuleSet<State>, state: State): Action[] {
  return rules.phases[state.phase]?.actions(state) ?? [];
}

/** The pure reducer of every dungeon. An illegal action gives back the very same state, and no events. */
export function reduceDungeon<State extends DungeonState, OwnEvent>(
  rules: RuleSet<State, OwnEvent>,
  state: State,
  action: Action,
): ActionResult<State, OwnEvent> {
  const phase = rules.phases[state.phase];
  if (!phase?.actions(state).some((legal) => sameAction(legal, action))) return { state, events: [] };
  const { current, events } = withOwnDice<State, OwnEvent>(state, (change) => phase.apply(change, action));
  return { state: rules.settle?.(current, state, action) ?? current, events };
}

export type DungeonFrame = Frame<DungeonState>;
export type DungeonMoment = Moment<DungeonFrame>;

export function frameOf<State extends DungeonState>(rules: RuleSet<State>, state: State): Frame<State> {
  return { state, actions: legalActions(rules, state).map(formatAction) };
}

/** Makes a member's choice on a copy, by the real rules, with dice that give nothing away. */
export function tryChoice<State extends DungeonState, OwnEvent>(
  rules: Pick<FightRules<State, OwnEvent>, 'memberActs'>,
  state: State,
  action: Action,
  dice?: LoadedDice,
): Change<State, OwnEvent> {
  const change = new Change<State, OwnEvent>(state, dice);
  rules.memberActs(change, action);
  return change;
}
