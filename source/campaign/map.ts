import { at } from '../core/lists';
import { indexOf, numbered } from '../dungeon/actions';
import { collectTreasure, springTrap } from '../dungeon/finds';
import { exploring, walk } from '../dungeon/movement';
import { anyOf } from '../dungeon/route';
import type { MapRules } from '../dungeon/rule-set';
import type { OwnEvent } from './events';
import { enterLair } from './fight';
import { planFloor } from './floor-plan';
import { adjusted, bonusOf } from './holdings';
import { enterScene, enterShop, makeCamp } from './offers';
import { isDark, isSealed, placesOf, routeTo } from './places';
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
  [TILE.event]: enterScene,
  [TILE.treasure](change) {
    const { chest = [0, 0] } = change.current.content;
    collectTreasure(change, adjusted(change.current, 'greed', change.dice.between(...chest)));
  },
  [TILE.trap](change) {
    const { trap } = change.current.content;
    if (trap) springTrap(change, trap, (member, damage) => wound(change, member, damage));
  },
  [TILE.stairs](change) {
    if (isSealed(change.current)) change.emit({ type: 'sealed' });
    else arrive(change, change.current.depth + 1);
  },
};

const map: MapRules<CampaignState, OwnEvent> = {
  look,
  enter: (change, tile) =>
    isDark(change.current, tile) ? change.emit({ type: 'dark' }) : TILES[tile]?.(change),
  goals(state) {
    const unvisitedShop = state.stock ? [] : [TILE.shop];
    const fights = isSealed(state) ? [TILE.monster, TILE.elite] : [];
    const places = [...fights, TILE.event, TILE.camp, ...unvisitedShop, TILE.boss, TILE.stairs];
    return [somethingToFind, ...places.filter((tile) => !isDark(state, tile)).map((tile) => anyOf(tile))];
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
  const { current } = change;
  const { content, seed, levels, party } = current;
  const { level, entrance, lairs, sites } = planFloor(content, seed, depth, {
    pupils: party.members.map(({ kind }) => kind),
    isBossTwisted: bonusOf(current, 'twisted') > 0,
  });
  change.set({
    phase: 'explore',
    depth,
    levels: [...levels.slice(0, depth), level],
    position: entrance,
    lairs,
    sites,
    torches: (content.survey?.torches ?? 0) + bonusOf(current, 'torches'),
    stock: null,
  });
  if (depth > 0) change.emit({ type: 'stairs', level: depth + 1 });
  look(change);
}
