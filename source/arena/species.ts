import type { DiceSum } from '../core/dice-sum';
import type { Picture } from '../core/picture';
import { type Abilities, ABILITIES, abilitiesIn } from './abilities';

/** The numbers that all creatures of one type share. */
export interface Species {
  readonly id: string;
  readonly name: string;
  readonly attack: DiceSum;
  readonly defense: DiceSum;
  readonly armor: number;
  readonly strength: number;
  readonly abilities: Abilities;
  readonly picture?: Picture;
}

/** The same for two species that fight alike, whatever their names and the order of their abilities. */
export function numbersKey(species: Species): string {
  const { attack, defense, armor, strength } = species;
  const abilities = abilitiesIn(species.abilities).filter(([id, number]) =>
    ABILITIES[id].canHappen(number, species),
  );
  return JSON.stringify([attack, defense, armor, strength, abilities.sort()]);
}

/** The id of the Nth creature of one name, where teams have each brought their own. */
export function numberedId(id: string, number: number): string {
  return number === 1 ? id : `${id}#${number}`;
}

export function unnumberedId(id: string): string {
  return id.replace(/#\d+$/, '');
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
export interface Fighter {
  readonly name: string;
  readonly species: Species;
}

export type Teams = Both<readonly Fighter[]>;

export type TeamNames = Both<string>;

/** Two teams that are to meet. Without names, they go by their letters. */
export interface Matchup {
  readonly teams: Teams;
  readonly names?: TeamNames;
}

/** A team by itself, before it has a side. */
export interface Squad {
  readonly name: string;
  readonly entries: readonly Fighter[];
}
