import type { DiceState } from '../../core/dice';
import type { Beast } from '../bestiary';
import { both, type Both, type Team, type TeamNames, TEAMS } from '../species';
import type { Verdict } from '../tournament';

export const STRENGTHS = ['easy', 'normal', 'hard'] as const;
export type Strength = (typeof STRENGTHS)[number];
export const PLAYER_KINDS = ['human', ...STRENGTHS] as const;

export interface Player {
  readonly kind: (typeof PLAYER_KINDS)[number];
  readonly name: string;
}

export interface Terms {
  readonly teamSize: number;
  readonly marketSize: number;
  readonly purse: number;
  /** After a match: how many fighters of a team stay, and the gold that the loser gets. */
  readonly kept: number;
  readonly consolation: number;
  readonly winsNeeded: number;
  /** Drawn matches count for nobody, so without this a series might never end. */
  readonly mostMatches: number;
}

/** A series keeps its own copy, and so outlives any retuning. */
export interface DraftContent {
  readonly edition: number;
  readonly beasts: readonly Beast[];
  readonly terms: Terms;
}

export const PHASES = ['pick', 'order', 'keep', 'over'] as const;

/** All that lies open to both sides. Creatures go by their ids, and a team is in the order of buying. */
export interface DraftTable {
  readonly content: DraftContent;
  readonly players: Both<Player>;
  readonly phase: (typeof PHASES)[number];
  readonly turn: Team | null;
  /** Who buys first for the coming match. */
  readonly opener: Team;
  readonly market: readonly string[];
  readonly gold: Both<number>;
  readonly teams: Both<readonly string[]>;
  readonly results: readonly Verdict[];
}

export interface Series extends DraftTable {
  readonly seed: string;
  readonly dice: DiceState;
  /** The lineup of the side that has ordered, while the other has not. */
  readonly sealed: readonly string[] | null;
}

export function tableOf({ seed, dice, sealed, ...table }: Series): DraftTable {
  return table;
}

export function beastOf({ content }: DraftTable, type: string): Beast {
  const beast = content.beasts.find(({ species }) => species.id === type);
  if (!beast) throw new RangeError(`There is no "${type}" in this series`);
  return beast;
}

/** The chance that one beats the other when both are fresh. */
export function chanceOf(table: DraftTable, type: string, rival: string): number {
  return beastOf(table, type).chances[table.content.beasts.indexOf(beastOf(table, rival))] ?? 0;
}

export function namesOf({ players }: DraftTable): TeamNames {
  return both((team) => players[team].name);
}

export function scoreOf({ results }: Pick<DraftTable, 'results'>): Both<number> {
  return both((team) => results.filter((result) => result === team).length);
}

export function leaderOf(table: DraftTable): Verdict {
  const { a, b } = scoreOf(table);
  return a === b ? 'draw' : a > b ? 'a' : 'b';
}

/** Undefined while the series goes on. */
export function winnerOf(table: DraftTable): Verdict | undefined {
  const { winsNeeded, mostMatches } = table.content.terms;
  const isOver = TEAMS.some((team) => scoreOf(table)[team] >= winsNeeded);
  return isOver || table.results.length >= mostMatches ? leaderOf(table) : undefined;
}
