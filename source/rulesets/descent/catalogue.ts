import { at } from '../../core/lists';
import type { DungeonState } from '../../dungeon/state';
import { BOSSES } from './content/bosses';
import { CLASSES, type HeroClass } from './content/classes';
import { type Floor, FLOORS } from './content/floors';
import { type MonsterKind, MONSTERS } from './content/monsters';
import { type Relic, RELICS } from './content/relics';

function byId<Entry extends { readonly id: string }>(entries: readonly Entry[]): ReadonlyMap<string, Entry> {
  return new Map(entries.map((entry) => [entry.id, entry]));
}

export const CLASS_BY_ID: ReadonlyMap<string, HeroClass> = byId(CLASSES);
export const KIND_BY_ID: ReadonlyMap<string, MonsterKind> = byId([...MONSTERS, ...BOSSES]);
export const RELIC_BY_ID: ReadonlyMap<string, Relic> = byId(RELICS);

export function lookUp<Entry>(table: ReadonlyMap<string, Entry>, id: string): Entry {
  const entry = table.get(id);
  if (!entry) throw new RangeError(`Descent has nothing called "${id}"`);
  return entry;
}

export function floorOf(state: DungeonState): Floor {
  return at(FLOORS, state.depth);
}
