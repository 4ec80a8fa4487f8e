import { type Dice, LoadedDice, SeededDice } from '../core/dice';
import type { Party } from './combatant';
import type { DungeonEvent } from './events';
import { type Level, type Point, withTile } from './level';
import { currentLevel, type DungeonState, type Fight, fightOf, type FoeOf, type MemberOf } from './state';

/** The next state while it is being worked out. A change never outlives the reducer call that made it. */
export class Change<State extends DungeonState = DungeonState, OwnEvent = unknown> {
  readonly events: (DungeonEvent | OwnEvent)[] = [];
  /** How deep in one another triggers are now, and how many effects they have had in this turn. */
  triggerDepth = 0;
  triggeredEffects = 0;
  private readonly next: { -readonly [Field in keyof DungeonState]: DungeonState[Field] };

  /** Without dice of its own, a change looks ahead: no chance comes up, and nothing is given away. */
  constructor(
    start: State,
    readonly dice: Dice = new LoadedDice('highest'),
  ) {
    this.next = { ...start };
  }

  /** The state so far. This very object goes on changing with every later call. */
  get current(): State {
    return this.next as State;
  }

  get party(): Party<MemberOf<State>> {
    return this.next.party;
  }

  set party(party: Party<MemberOf<State>>) {
    this.next.party = party;
  }

  get fight(): Fight<FoeOf<State>> {
    return fightOf(this.next);
  }

  get monsters(): Party<FoeOf<State>> {
    return this.fight.monsters;
  }

  set monsters(monsters: Party<FoeOf<State>>) {
    const { round, turn, spoils } = this.fight;
    this.next.fight = { monsters, round, turn, spoils };
  }

  get level(): Level {
    return currentLevel(this.next);
  }

  set level(level: Level) {
    this.next.levels = this.next.levels.with(this.next.depth, level);
  }

  set(fields: Partial<State> | Partial<DungeonState>): void {
    Object.assign(this.next, fields);
  }

  emit(event: DungeonEvent | OwnEvent): void {
    this.events.push(event);
  }

  setTile(point: Point, tile: string): void {
    const { tiles, fog } = this.level;
    const changed = { tiles: withTile(tiles, point, tile) };
    this.level = fog ? { ...changed, fog: { ...fog, seen: withTile(fog.seen, point, tile) } } : changed;
  }

  /** A null killer is a trap. */
  loseMember(member: MemberOf<State>, killer: string | null): void {
    this.party = this.party.without(member.who);
    this.next.fallen = [...this.next.fallen, member.withHealth(0)];
    this.emit({ type: 'fell', who: member.who });
    if (this.party.size > 0) return;
    this.next.phase = 'lost';
    this.emit({ type: 'lost', killer });
  }

  loseMonster({ who }: FoeOf<State>): void {
    this.monsters = this.monsters.without(who);
    this.emit({ type: 'fell', who });
  }
}

/** Makes a change with the state's own dice, which go on from there in the next state. */
export function withOwnDice<State extends DungeonState, OwnEvent>(
  state: State,
  act: (change: Change<State, OwnEvent>) => void,
): Change<State, OwnEvent> {
  const dice = new SeededDice(state.dice);
  const change = new Change<State, OwnEvent>(state, dice);
  act(change);
  change.set({ dice: dice.state });
  return change;
}
