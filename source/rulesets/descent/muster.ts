import { at } from '../../core/lists';
import { type Action, indexOf, numbered } from '../../dungeon/actions';
import { type Character, createCharacter } from '../../dungeon/characters';
import type { Draft } from '../../dungeon/draft';
import type { DungeonState } from '../../dungeon/state';
import { CLASSES, type HeroClass } from './content/classes';

export function enlist({ id, hero, health, power }: HeroClass): Character {
  return createCharacter({ kind: id, name: hero, health, maxHealth: health, power });
}

/** Both `recruit` and `dismiss` count through the table of classes. Members act in the order they joined. */
export function musterActions({ party }: DungeonState): Action[] {
  const isIn = (action: Action): boolean => party.named(at(CLASSES, indexOf(action)).hero) !== undefined;
  const joining = party.isFull
    ? [{ verb: 'begin' }]
    : numbered('recruit', CLASSES).filter((action) => !isIn(action));
  return [...joining, ...numbered('dismiss', CLASSES).filter(isIn)];
}

export function changeParty(draft: Draft, action: Action): void {
  const member = enlist(at(CLASSES, indexOf(action)));
  const joins = action.verb === 'recruit';
  draft.party = joins ? draft.party.joinedBy(member) : draft.party.without(member.name);
  draft.emit({ type: joins ? 'joined' : 'left', name: member.name });
}
