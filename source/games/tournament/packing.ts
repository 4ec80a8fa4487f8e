import type { ExchangeEvent, RoundEvent } from '../../arena/events';
import type { Fighter, Species, Team } from '../../arena/species';
import { DataError, noSuch } from '../../core/problems';

/** A record holds each species once, and its fighters name it by its id. */
interface StoredEntry {
  readonly name: string;
  readonly type: string;
}

export function storedEntries(entries: readonly Fighter[]): StoredEntry[] {
  return entries.map(({ name, species }) => ({ name, type: species.id }));
}

export function restoredEntries(stored: readonly StoredEntry[], known: readonly Species[]): Fighter[] {
  const ids = known.map(({ id }) => id);
  return stored.map(({ name, type }) => {
    const species = known[ids.indexOf(type)];
    if (!species) throw DataError.at(['opening'], noSuch('creature', type, ids));
    return { name, species };
  });
}

// Exchanges are most of a file, so they are stored without the names of their fields.

function packedSide({ blows, after }: ExchangeEvent, team: Team): unknown[] {
  const blow = blows[team];
  const { strength, full } = after[team];
  const outcome = blow.kind === 'hit' ? blow.damage : blow.kind;
  const { rolls } = blow;
  return rolls
    ? [strength, full, outcome, rolls.attack, rolls.defense, rolls.armor]
    : [strength, full, outcome];
}

export function packedEvent(event: RoundEvent): unknown {
  if (event.type !== 'exchange') return event;
  const { revived, lostDice } = event;
  const sides = [packedSide(event, 'a'), packedSide(event, 'b')];
  return revived.length > 0 || lostDice ? [...sides, { revived, lostDice }] : sides;
}

function unpackedSide([strength, full, outcome, attack, defense, armor]: unknown[]): [object, object] {
  const blow = typeof outcome === 'number' ? { kind: 'hit', damage: outcome } : { kind: outcome };
  return [attack === undefined ? blow : { ...blow, rolls: { attack, defense, armor } }, { strength, full }];
}

export function unpackedEvent(stored: unknown): unknown {
  if (!Array.isArray(stored)) return stored;
  const [a, b, rest] = stored as [unknown[], unknown[], object?];
  const [[blowA, afterA], [blowB, afterB]] = [unpackedSide(a), unpackedSide(b)];
  return {
    type: 'exchange',
    blows: { a: blowA, b: blowB },
    after: { a: afterA, b: afterB },
    revived: [],
    ...rest,
  };
}
