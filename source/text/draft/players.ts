import type { Player, Strength } from '../../arena/draft/series';
import { both, type Both, type Team } from '../../arena/species';

export const COMPUTERS: Readonly<Record<Strength, { readonly name: string; readonly note: string }>> = {
  easy: { name: 'Rookie', note: 'Buys on a whim, and fights in that order' },
  normal: { name: 'Trader', note: 'Knows a bargain and a counter' },
  hard: { name: 'Shark', note: 'Thinks ahead, and takes what you need' },
};

export function usualName(kind: Player['kind'], team: Team): string {
  return kind === 'human' ? `Player ${team.toUpperCase()}` : COMPUTERS[kind].name;
}

/** A person against `normal`, unless others are given. Each gets a name that tells it from the other. */
export function seated(given: Partial<Both<Player>> = {}): Both<Player> {
  const kinds = { a: given.a?.kind ?? 'human', b: given.b?.kind ?? 'normal' } as const;
  const names = both((team) => given[team]?.name || usualName(kinds[team], team));
  return both((team) => ({
    kind: kinds[team],
    name: names.a === names.b ? `${names[team]} ${team.toUpperCase()}` : names[team],
  }));
}
