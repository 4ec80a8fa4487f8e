import { type Player, PLAYER_KINDS, type Strength } from '../../arena/draft/series';
import { both, type Both, type Team } from '../../arena/species';
import { InputError } from '../../core/input-error';
import { parseName } from '../input/values';
import { listed, quoted } from '../words';

export const COMPUTERS: Readonly<Record<Strength, { readonly name: string; readonly note: string }>> = {
  easy: { name: 'Rookie', note: 'Buys on a whim, and fights in that order' },
  normal: { name: 'Trader', note: 'Knows a bargain and a counter' },
  hard: { name: 'Shark', note: 'Thinks ahead, and takes what you need' },
};

/** Such as `hard` or `human:Ada`. The name may be left blank. */
export function parsePlayer(text: string): Player {
  const [word = '', ...name] = text.split(':');
  const kind = PLAYER_KINDS.find((each) => each === word.trim().toLowerCase());
  if (!kind)
    throw new InputError(
      `a player is ${listed(PLAYER_KINDS, 'or')}, with a name if you like ("human:Ada"), not ${quoted(text)}`,
    );
  return { kind, name: parseName(name.join(':')) };
}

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
