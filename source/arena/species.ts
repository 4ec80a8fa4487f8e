import type { DiceSpec } from '../core/dice';

export interface Abilities {
  /** Attacks on it are not made this percentage of the time. */
  readonly charm?: number;
  /** An attack roll of this or more petrifies. */
  readonly glare?: number;
  /** One defense die fewer for each this many points of missing strength. */
  readonly mob?: number;
  /** Gets up once, with this as its strength and its full strength. */
  readonly revive?: number;
}

/** The numbers that all creatures of one type share. */
export interface Species {
  readonly id: string;
  readonly name: string;
  readonly attack: DiceSpec;
  readonly defense: DiceSpec;
  readonly armor: number;
  readonly strength: number;
  readonly abilities: Abilities;
}

/** All that can change about a creature during a tournament. */
export interface Condition {
  readonly strength: number;
  readonly revived: boolean;
}

export const TEAMS = ['a', 'b'] as const;
export type Team = (typeof TEAMS)[number];
export type Both<T> = Readonly<Record<Team, T>>;

export function both<T>(make: (team: Team) => T): Both<T> {
  return { a: make('a'), b: make('b') };
}

export function rivalOf(team: Team): Team {
  return team === 'a' ? 'b' : 'a';
}

/** A fighter as entered, before the tournament starts. */
export interface Entry {
  readonly name: string;
  readonly species: Species;
}

export type Teams = Both<readonly Entry[]>;
