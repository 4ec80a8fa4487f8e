import { chanceOf, type DraftTable } from '../../arena/draft/series';
import { sum } from '../../core/lists';

/** From -1 to 1: how much more often one wins their duel than the other. An empty place always loses. */
export function edgeOf(table: DraftTable, type: string | undefined, rival: string | undefined): number {
  if (type === undefined || rival === undefined)
    return Number(rival === undefined) - Number(type === undefined);
  return chanceOf(table, type, rival) - chanceOf(table, rival, type);
}

export function meanEdge(table: DraftTable, type: string, rivals: readonly string[]): number {
  return sum(rivals, (rival) => edgeOf(table, type, rival)) / rivals.length;
}
