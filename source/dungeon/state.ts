import type { DiceState } from '../core/dice';
import { at } from '../core/lists';
import { type Character, type Identity, type Monster, Party } from './combatant';
import type { DungeonEvent } from './events';
import type { Level, Point } from './level';

export interface Fight<Foe extends Monster = Monster> {
  readonly monsters: Party<Foe>;
  readonly round: number;
  /** The place in the party of the member who acts next. */
  readonly turn: number;
  /** The rewards of the whole group, the fallen included. */
  readonly spoils: number;
}

/** What every dungeon has. A rule set names its own members and monsters, and adds to it. */
export interface DungeonState<Member extends Character = Character, Foe extends Monster = Monster> {
  readonly seed: string;
  readonly rules: string;
  /** `explore`, `combat`, `won`, `lost`, or one of the rule set's own. */
  readonly phase: string;
  readonly levels: readonly Level[];
  /** The level that the party is on, from 0. */
  readonly depth: number;
  readonly position: Point;
  readonly party: Party<Member>;
  readonly fallen: readonly Member[];
  readonly fightsWon: number;
  readonly fight: Fight<Foe> | null;
  readonly dice: DiceState;
}

export type MemberOf<State extends DungeonState> = State['fallen'][number];
export type FoeOf<State extends DungeonState> = NonNullable<State['fight']>['monsters']['members'][number];

export function currentLevel(state: DungeonState): Level {
  return at(state.levels, state.depth);
}

export function isOver({ phase }: DungeonState): boolean {
  return phase === 'won' || phase === 'lost';
}

export function monstersOf<State extends DungeonState>(state: State): readonly FoeOf<State>[] {
  return state.fight?.monsters.members ?? [];
}

export function actorOf<State extends DungeonState>({ fight, party }: State): MemberOf<State> | undefined {
  return fight ? party.members[fight.turn] : undefined;
}

/** The fight, for rules that only apply during one. */
export function fightOf<State extends DungeonState>(state: State): Fight<FoeOf<State>> {
  if (!state.fight) throw new Error('There is no fight');
  return state.fight;
}

export function actingMember<State extends DungeonState>(state: State): MemberOf<State> {
  return at(state.party.members, fightOf(state).turn);
}

/** The part of a state that every game starts with alike. */
export function freshRun<Member extends Character>(
  members: readonly Member[],
): Pick<DungeonState<Member, never>, 'depth' | 'party' | 'fallen' | 'fightsWon' | 'fight'> {
  return { depth: 0, party: new Party(members), fallen: [], fightsWon: 0, fight: null };
}

/** The monster that the last command of a lost game is put down to: whoever struck last, or else the first there. */
export function killerIn(before: DungeonState, events: readonly DungeonEvent[]): Identity | undefined {
  const blow = events.findLast((event) => event.type === 'attack');
  return blow?.by.side === 'monsters' ? blow.by : monstersOf(before)[0]?.who;
}
