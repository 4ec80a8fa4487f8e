import type { DiceState } from '../../core/dice';
import { at } from '../../core/lists';
import type { Listing } from '../bestiary';
import { both, type Both, type Team, type TeamNames, TEAMS } from '../species';
import type { Verdict } from '../tournament';

export const COMPUTER_LEVELS = ['easy', 'normal', 'hard'] as const;
export type ComputerLevel = (typeof COMPUTER_LEVELS)[number];
export const PLAYER_KINDS = ['human', ...COMPUTER_LEVELS] as const;

export interface Player {
  readonly kind: (typeof PLAYER_KINDS)[number];
  readonly name: string;
}

export interface DraftTerms {
  readonly teamSize: number;
  readonly marketSize: number;
  readonly purse: number;
  /** After a match: how many fighters of a team stay, and the gold that the loser gets. */
  readonly kept: number;
  readonly consolation: number;
  readonly winsNeeded: number;
  /** Drawn matches count for nobody, so without a limit a series might never end. */
  readonly mostMatches: number;
}

/** A series keeps its own copy, and so outlives any retuning. */
export interface DraftContent {
  readonly edition: number;
  /** `beasts` is the name that run files have for the listings. */
  readonly beasts: readonly Listing[];
  readonly terms: DraftTerms;
}

export const DRAFT_PHASES = ['pick', 'order', 'keep', 'over'] as const;

/** All that lies open to both sides. Creatures go by their ids, and a team is in the order of buying. */
export interface DraftTable {
  readonly content: DraftContent;
  readonly players: Both<Player>;
  readonly phase: (typeof DRAFT_PHASES)[number];
  readonly turn: Team | null;
  /** Who buys first for the coming match. */
  readonly opener: Team;
  readonly market: readonly string[];
  readonly gold: Both<number>;
  readonly teams: Both<readonly string[]>;
  readonly results: readonly Verdict[];
  /** The orders of the matches that were played. A run file that has lost its first records has only the last. */
  readonly lineups: readonly Both<readonly string[]>[];
}

export interface Series extends DraftTable {
  readonly seed: string;
  readonly dice: DiceState;
  /** The lineup of the side that has ordered, while the other has not. */
  readonly sealed: readonly string[] | null;
}

/** A series as it is shown. Between two machines, `seat` is the side that is played at this one. */
export interface SeriesView extends Series {
  readonly seat?: Team;
}

export function tableOf({ seed, dice, sealed, ...table }: Series): DraftTable {
  return table;
}

export function listingOf({ content }: DraftTable, type: string): Listing {
  const listing = content.beasts.find(({ species }) => species.id === type);
  if (!listing) throw new RangeError(`There is no "${type}" in this series`);
  return listing;
}

/** The chance that one creature beats the other when both are fresh. */
export function chanceOf(table: DraftTable, type: string, rival: string): number {
  return listingOf(table, type).chances[table.content.beasts.indexOf(listingOf(table, rival))] ?? 0;
}

export function namesOf({ players }: DraftTable): TeamNames {
  return both((team) => players[team].name);
}

export function scoreOf({ results }: Pick<DraftTable, 'results'>): Both<number> {
  return both((team) => results.filter((result) => result === team).length);
}

export function playedMatches({
  lineups,
  results,
}: DraftTable): { number: number; lineups: Both<readonly string[]>; winner: Verdict }[] {
  const lost = results.length - lineups.length;
  return lineups.map((each, index) => ({
    number: lost + index + 1,
    lineups: each,
    winner: at(results, lost + index),
  }));
}

export function leaderOf(table: DraftTable): Verdict {
  const { a, b } = scoreOf(table);
  return a === b ? 'draw' : a > b ? 'a' : 'b';
}

/** The winner of the series, or undefined while it goes on. */
export function winnerOf(table: DraftTable): Verdict | undefined {
  const { winsNeeded, mostMatches } = table.content.terms;
  const isOver = TEAMS.some((team) => scoreOf(table)[team] >= winsNeeded);
  return isOver || table.results.length >= mostMatches ? leaderOf(table) : undefined;
}
