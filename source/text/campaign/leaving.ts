import { canTake, goodsOf } from '../../campaign/offers';
import { isSealed, placesOf } from '../../campaign/places';
import type { CampaignState } from '../../campaign/state';
import { TILE } from '../../campaign/tiles';
import { knownTiles, type Point, tileAt } from '../../dungeon/level';
import { currentLevel } from '../../dungeon/state';
import { listed } from '../words';

/** What the party could still have on this floor, if going to `goal` would take it off the floor; else nothing. */
export function describeLeftBehind(state: CampaignState, goal: Point): string {
  if (tileAt(knownTiles(currentLevel(state)), goal) !== TILE.stairs || isSealed(state)) return '';
  const { content, stock, party } = state;
  const isThere = (tile: string): boolean => placesOf(state).some((place) => place.tile === tile);
  // Of a shop that was never entered, only the services are known.
  const wares = isThere(TILE.shop)
    ? (stock ?? content.shop.services).filter((offer) => canTake(state, offer))
    : [];
  const names = wares.map(({ id }) => goodsOf(content, id).name);
  return [
    names.length > 0 &&
      `With ${party.treasure} treasure, you can still buy ${listed(names, 'or')} in the shop.`,
    isThere(TILE.camp) && 'The camp is still unused.',
  ]
    .filter(Boolean)
    .join(' ');
}
