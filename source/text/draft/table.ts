import { BEATS } from '../../arena/bestiary';
import { openPlaces, shortfallAfter } from '../../arena/draft/market';
import { beastOf, chanceOf, type DraftTable, type Terms } from '../../arena/draft/series';
import { rivalOf, type Team } from '../../arena/species';
import { counted, percent } from '../words';

export const DRAFT_IDEA = "Every creature fears another: buy what beats your rival's team.";

export function draftRules({ teamSize, purse, kept, consolation, winsNeeded }: Terms): string {
  return [
    `Each side has ${purse} gold, and they take turns to buy up to ${teamSize} creatures from one market.`,
    'Each then sets a lineup in secret: first meets first, and a winner goes to the back to fight again.',
    `After a match the loser gets ${consolation} gold and the winner's dearest fighter is sold.`,
    `Both keep ${kept}, sell the rest for what they cost, and buy again, whoever is behind first.`,
    `The first to win ${winsNeeded} matches takes the series.`,
    `One creature beats another, and that one fears it, if it wins ${percent(BEATS)} of their duels or more.`,
  ].join(' ');
}

export function nameOf(table: DraftTable, type: string): string {
  return beastOf(table, type).species.name;
}

export function namesIn(table: DraftTable, types: readonly string[]): string {
  return types.map((type) => nameOf(table, type)).join(', ');
}

export type DuelEdge = 'beats' | 'fears' | 'even';

export function edgeOver(table: DraftTable, type: string, other: string): DuelEdge {
  if (chanceOf(table, type, other) >= BEATS) return 'beats';
  return chanceOf(table, other, type) >= BEATS ? 'fears' : 'even';
}

/** Those on the table whom a creature of this team might meet, the rival's first, and of them those that it beats or fears. */
export function countersOf(table: DraftTable, team: Team, type: string, standing: DuelEdge): string[] {
  const others = [...table.teams[rivalOf(team)], ...(table.phase === 'order' ? [] : table.market)];
  return others.filter((other) => edgeOver(table, type, other) === standing);
}

/** What stands in the way of a purchase, or follows from it. */
export function purchaseWarning(table: DraftTable, team: Team, type: string): string | undefined {
  const left = table.gold[team] - beastOf(table, type).price;
  if (left < 0) return `${nameOf(table, type)} costs ${-left} more than you have.`;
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
