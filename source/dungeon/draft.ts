import type { Dice } from '../core/dice';
import type { Character } from './characters';
import type { DungeonEvent } from './events';
import { withTile, type Level, type Point } from './level';
import type { Monster } from './monster';
import type { Party } from './party';
import { currentLevel, type DungeonState, type Fight, fightOf } from './state';

/** The next state while it is being worked out. A draft never outlives the reducer call that made it. */
export class Draft {
  readonly events: DungeonEvent[] = [];
  private readonly next: { -readonly [Field in keyof DungeonState]: DungeonState[Field] };

  constructor(
    start: DungeonState,
    readonly dice: Dice,
  ) {
    this.next = { ...start };
  }

  /** Always up to date: it changes as the draft does. */
  get state(): DungeonState {
    return this.next;
  }

  get party(): Party<Character> {
    return this.next.party;
  }

  set party(party: Party<Character>) {
    this.next.party = party;
  }

  get fight(): Fight {
    return fightOf(this.next);
  }

  get monsters(): Party<Monster> {
    return this.fight.monsters;
  }

  set monsters(monsters: Party<Monster>) {
    const { round, turn, spoils } = this.fight;
    this.next.fight = { monsters, round, turn, spoils };
  }

  get level(): Level {
    return currentLevel(this.next);
  }

  set level(level: Level) {
    this.next.levels = this.next.levels.with(this.next.depth, level);
  }

  update(changes: Partial<DungeonState>): void {
    Object.assign(this.next, changes);
  }

  emit(event: DungeonEvent): void {
    this.events.push(event);
  }

  setTile(point: Point, tile: string): void {
    const { tiles, fog } = this.level;
    const changed = { tiles: withTile(tiles, point, tile) };
    this.level = fog ? { ...changed, fog: { ...fog, seen: withTile(fog.seen, point, tile) } } : changed;
  }

  /** A null killer is a trap. */
  loseMember(member: Character, killer: string | null): void {
    this.party = this.party.without(member.name);
    this.next.fallen = [...this.next.fallen, member.withHealth(0)];
    this.emit({ type: 'fell', side: 'party', name: member.name });
    if (this.party.size > 0) return;
    this.next.phase = 'lost';
    this.emit({ type: 'lost', killer });
  }

  loseMonster(monster: Monster): void {
    this.monsters = this.monsters.without(monster.name);
    this.emit({ type: 'fell', side: 'monsters', name: monster.name });
  }
}
