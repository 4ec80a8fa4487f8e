import type { Action } from './actions';
import type { Change } from './change';
import type { Identity } from './combatant';
import type { Goal } from './route';
import type { DungeonState, MemberOf } from './state';

export interface MapRules<State extends DungeonState, OwnEvent> {
  /** Does whatever stepping on this tile does. */
  enter(change: Change<State, OwnEvent>, tile: string): void;
  /** What `explore` heads for, the most pressing first. */
  goals(state: State): readonly Goal[];
  /** Called after each step. True if something came into sight that should halt a walk. */
  look?(change: Change<State, OwnEvent>): boolean;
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
  /** Called once the party has got away, and once it has won. The fight is already gone from the state. */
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
