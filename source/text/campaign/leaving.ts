import { placesOf } from '../../campaign/map/places';
import { type CampaignState, isSealed } from '../../campaign/model/state';
import { goodsOf, lackFor } from '../../campaign/rewards/goods';
import { knownTiles, type Point, TILE, tileAt } from '../../dungeon/level';
import { currentLevel } from '../../dungeon/state';
import { counted, listed } from '../words';

export interface LeavingWarning {
  readonly title: string;
  readonly text: string;
  /** What going on is called. */
  readonly onwards: string;
}

/** What to ask before a step that can't be taken back and that leaves something of use behind. */
export function doubtAbout(state: CampaignState, goal: Point): LeavingWarning | undefined {
  const tile = tileAt(knownTiles(currentLevel(state)), goal);
  if (tile === TILE.boss && state.torches > 0) {
    const text = `You still have ${counted(state.torches, 'torch')}. The other places shut once the boss is dead.`;
    return { title: 'Face the boss already?', text, onwards: 'fight' };
  }
  const text = tile === TILE.stairs && !isSealed(state) && describeLeftBehind(state);
  return text ? { title: 'Leave this floor for good?', text, onwards: 'go down' } : undefined;
}

function describeLeftBehind(state: CampaignState): string {
  const { content, stock, party } = state;
  const isThere = (tile: string): boolean => placesOf(state).some((place) => place.tile === tile);
  // Of a shop that was never entered, only the services are known.
  const wares = isThere(TILE.shop)
    ? (stock ?? content.shop.services).filter((offer) => !lackFor(state, offer))
    : [];
  const isHurt = party.members.some(({ health, maxHealth }) => health < maxHealth);
  const names = wares
    .map(({ id }) => goodsOf(content, id))
    .filter((goods) => isHurt || !('outcomes' in goods) || goods.outcomes.some(({ does }) => does !== 'heal'))
    .map(({ name }) => name);
  return [
    names.length > 0 &&
      `With ${party.treasure} treasure, you can still buy ${listed(names, 'or')} in the shop.`,
    isThere(TILE.camp) && 'The camp is still unused.',
  ]
    .filter(Boolean)
    .join(' ');
}
