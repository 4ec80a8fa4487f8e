/** The most pressing first: where space runs out, the last are left off. */
export const STATUSES = [
  'stun',
  'poison',
  'weak',
  'exposed',
  'guard',
  'block',
  'fury',
  'revive',
  'mob',
  'charm',
  'might',
  'armor',
  'thorns',
  'regrowth',
  'rage',
  'boss',
] as const;
export type Status = (typeof STATUSES)[number];
export type Statuses = Readonly<Partial<Record<Status, number>>>;

/** Whom a move is for, seen from the side of whoever makes it. */
export const AIMS = ['foe', 'foes', 'ally', 'allies', 'weakest', 'self'] as const;
export type Aim = (typeof AIMS)[number];

export interface Damage {
  readonly do: 'damage';
  readonly amount: number;
  readonly times?: number;
  /** Ignores armor. */
  readonly pierce?: boolean;
  /** Struck from afar, so that neither charm nor thorns answer it. */
  readonly ranged?: boolean;
  /** Heals the attacker by the health that it takes. */
  readonly drain?: boolean;
  /** Doubled against a target at half health or less. */
  readonly finisher?: boolean;
}

export type Effect =
  | Damage
  | { readonly do: 'heal'; readonly amount: number }
  | { readonly do: 'status'; readonly status: Status; readonly amount: number; readonly onSelf?: boolean }
  | { readonly do: 'cure' | 'glare' }
  | { readonly do: 'summon'; readonly monster: string };

export interface Move {
  readonly name: string;
  readonly aim: Aim;
  readonly effects: readonly Effect[];
}

/** The move that a monster has announced. `target` is a name, for a move that is aimed at one. */
export interface Intent extends Move {
  readonly target: string | null;
}
