import { at } from '../core/lists';
import { indexOf, numbered } from '../dungeon/actions';
import { collectTreasure, springTrap } from '../dungeon/finds';
import { exploring, walk } from '../dungeon/movement';
import { anyOf } from '../dungeon/route';
import type { MapRules } from '../dungeon/rule-set';
import type { OwnEvent } from './events';
import { enterLair } from './fight';
import { planFloor } from './floor-plan';
import { enriched } from './holdings';
import { enterShop, makeCamp } from './offers';
import { isSealed, placesOf, routeTo } from './places';
import { look, somethingToFind } from './sight';
import type { CampaignChange, CampaignPhase, CampaignState } from './state';
import { TILE } from './tiles';
import { wound } from './wounds';

const TILES: Readonly<Record<string, (change: CampaignChange) => void>> = {
  [TILE.monster]: enterLair,
  [TILE.elite]: enterLair,
  [TILE.boss]: enterLair,
  [TILE.camp]: makeCamp,
  [TILE.shop]: enterShop,
  [TILE.treasure]: (change) =>
    collectTreasure(change, enriched(change.current, change.dice.between(...change.current.content.chest))),
  [TILE.trap]: (change) =>
    springTrap(change, change.current.content.trap, (member, damage) => wound(change, member, damage)),
  [TILE.stairs](change) {
    if (isSealed(change.current)) change.emit({ type: 'sealed' });
    else arrive(change, change.current.depth + 1);
  },
};

const map: MapRules<CampaignState, OwnEvent> = {
  look,
  enter: (change, tile) => TILES[tile]?.(change),
  goals(state) {
    const unvisitedShop = state.stock ? [] : [TILE.shop];
    const fights = isSealed(state) ? [TILE.monster, TILE.elite] : [];
    const places = [...fights, TILE.camp, ...unvisitedShop, TILE.boss, TILE.stairs];
    return [somethingToFind, ...places.map((tile) => anyOf(tile))];
  },
};

const walking = exploring(map);

/** Walking, and `go N` to a known place. */
export const explore: CampaignPhase = {
  actions: (state) => [...walking.actions(state), ...numbered('go', placesOf(state))],
  apply(change, action) {
    if (action.verb !== 'go') return walking.apply(change, action);
    walk(map, change, routeTo(change.current, at(placesOf(change.current), indexOf(action))));
  },
};

export function arrive(change: CampaignChange, depth: number): void {
  const { content, seed, levels } = change.current;
  const { level, entrance, lairs } = planFloor(content, seed, depth);
  change.set({
    phase: 'explore',
    depth,
    levels: [...levels.slice(0, depth), level],
    position: entrance,
    lairs,
    stock: null,
  });
  if (depth > 0) change.emit({ type: 'stairs', level: depth + 1 });
  look(change);
}
