import { findTiles, knownTiles, type Point, samePoint, TILE, tileAt } from '../../dungeon/level';
import { findRoute } from '../../dungeon/route';
import { currentLevel } from '../../dungeon/state';
import { entryOf, type Group, type MapEvent } from '../model/content';
import { type CampaignChange, type CampaignState, isSealed, type Lair } from '../model/state';
import { waysOn } from './route';

export interface Place extends Point {
  readonly tile: string;
}

const KINDS = [TILE.monster, TILE.elite, TILE.event, TILE.camp, TILE.shop, TILE.boss, TILE.trap];
const LIT_BY_TORCH: readonly string[] = [TILE.monster, TILE.elite, TILE.event, TILE.camp];

/** The known places that `go N` can walk to. The stairs count once their boss is gone. */
export function placesOf(state: CampaignState): Place[] {
  if (state.content.route) return waysOn(state).map(({ goal }) => goal);
  const known = knownTiles(currentLevel(state));
  const kinds = isSealed(state) ? KINDS : [TILE.stairs, ...KINDS];
  return kinds
    .filter((tile) => !isDark(state, tile))
    .flatMap((tile) => findTiles(known, tile).map(({ x, y }) => ({ x, y, tile })));
}

export function routeTo(state: CampaignState, place: Point): Point[] {
  return findRoute(knownTiles(currentLevel(state)), state.position, (point) => samePoint(point, place)) ?? [];
}

export function lairAt({ lairs }: CampaignState, point: Point): Lair | undefined {
  return lairs.find((lair) => samePoint(lair, point));
}

export function groupAt(state: CampaignState, point: Point): Group | undefined {
  return lairAt(state, point)?.group;
}

/** The lair of this floor's boss, once it has been seen and while it lives. */
export function bossLair(state: CampaignState): Lair | undefined {
  return state.lairs.find((lair) => tileAt(knownTiles(currentLevel(state)), lair) === TILE.boss);
}

export function mapEventAt({ sites, content }: CampaignState, point: Point): MapEvent | undefined {
  const spot = sites.find((each) => samePoint(each, point));
  return spot && entryOf(content.scenes ?? [], spot.scene);
}

/** On a route it is the doors that cost torches, and no place does. */
export function needsTorch({ content, stock }: CampaignState, tile: string): boolean {
  return (
    content.survey !== undefined &&
    !content.route &&
    (tile === TILE.shop ? !stock : LIT_BY_TORCH.includes(tile))
  );
}

/** A place that needs a torch is shut without one, and once the boss is dead. */
export function isDark(state: CampaignState, tile: string): boolean {
  return needsTorch(state, tile) && (state.torches === 0 || !isSealed(state));
}

export function burnTorch(change: CampaignChange): void {
  if (!change.current.content.route) change.set({ torches: Math.max(0, change.current.torches - 1) });
}
