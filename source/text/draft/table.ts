import { BEATS } from '../../arena/bestiary';
import { openPlaces, shortfallAfter } from '../../arena/draft/choices';
import {
  chanceOf,
  type ComputerLevel,
  type DraftTable,
  type DraftTerms,
  listingOf,
  type Player,
  type SeriesView,
} from '../../arena/draft/series';
import { both, type Both, rivalOf, type Team } from '../../arena/species';
import { counted, percent, shortened } from '../words';

export const DRAFT_IDEA = "Every creature fears another: buy what beats your rival's team.";

export function draftRules({ teamSize, purse, kept, consolation, winsNeeded }: DraftTerms): string {
  return [
    `Each side has ${purse} gold, and they take turns to buy up to ${teamSize} creatures from one market.`,
    'Each then sets a lineup in secret: first meets first, and a winner goes to the back to fight again.',
    `After a match the loser gets ${consolation} gold and the winner's dearest fighter is sold.`,
    `Both keep ${kept}, sell the rest for what they cost, and buy again, whoever is behind first.`,
    `The first to win ${winsNeeded} matches takes the series.`,
    `One creature beats another, and that one fears it, if it wins ${percent(BEATS)} of their duels or more.`,
  ].join(' ');
}

export function creatureName(table: DraftTable, type: string): string {
  return listingOf(table, type).species.name;
}

export function creatureNames(table: DraftTable, types: readonly string[]): string {
  return types.map((type) => creatureName(table, type)).join(', ');
}

export type DuelEdge = 'beats' | 'fears' | 'even';

export function edgeOver(table: DraftTable, type: string, other: string): DuelEdge {
  if (chanceOf(table, type, other) >= BEATS) return 'beats';
  return chanceOf(table, other, type) >= BEATS ? 'fears' : 'even';
}

/** The creatures that one of this team might meet and that it beats or fears, the rival's first. */
export function countersOf(table: DraftTable, team: Team, type: string, edge: DuelEdge): string[] {
  const others = [...table.teams[rivalOf(team)], ...(table.phase === 'order' ? [] : table.market)];
  return others.filter((other) => edgeOver(table, type, other) === edge);
}

/** What stands in the way of a purchase, or follows from it. */
export function purchaseWarning(table: DraftTable, team: Team, type: string): string | undefined {
  const left = table.gold[team] - listingOf(table, type).price;
  if (left < 0) return `${creatureName(table, type)} costs ${-left} more than you have.`;
  if (shortfallAfter(table, team, type) === 0) return undefined;
  return `Leaves ${left} gold for ${counted(openPlaces(table, team) - 1, 'place')}: you may have to fight short-handed.`;
}

/** What the side whose turn it is has to do. */
export function describeTask(table: DraftTable, team: Team): string {
  const { phase, teams, content } = table;
  const { teamSize, kept } = content.terms;
  if (phase === 'pick') return `buy fighter ${teams[team].length + 1} of ${teamSize}`;
  return phase === 'keep' ? `keep ${kept}, sell the rest` : 'set your lineup';
}

/** The side whose move this machine is waiting for, in a draft between two. */
export function awaitedIn({ seat, turn }: SeriesView): Team | undefined {
  return seat && turn && turn !== seat ? turn : undefined;
}

const AWAITED = { pick: 'buy', order: 'line up', keep: 'choose who stays', over: '' };
const SHORT_NAME = 12;

export function describeWait(table: DraftTable, team: Team): string {
  return `Waiting for ${shortName(table, team)} to ${AWAITED[table.phase]}`;
}

/** For a line that has more to say. */
export function shortName({ players }: DraftTable, team: Team): string {
  return shortened(players[team].name, SHORT_NAME);
}

export const COMPUTERS: Readonly<Record<ComputerLevel, { readonly name: string; readonly note: string }>> = {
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
