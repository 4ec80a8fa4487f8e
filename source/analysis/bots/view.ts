// What a player knows of a game, and a whole game that fits it.

import { PlacedTiles, planFloor } from '../../campaign/map/floor-plan';
import { hasRoutes } from '../../campaign/model/features';
import type { CampaignState } from '../../campaign/model/state';
import type { Dice } from '../../core/dice';
import { remember } from '../../core/lists';
import {
  type Area,
  around,
  findTiles,
  type Grid,
  knownTiles,
  type Level,
  type Point,
  samePoint,
  sizeOf,
  TILE,
  tileAt,
} from '../../dungeon/level';
import { findRoute } from '../../dungeon/route';
import { currentLevel, type DungeonState } from '../../dungeon/state';

/** Without a seed and dice, a view can't be played on by mistake: `sample` has to make a state of it first. */
export type PlayerView<State extends DungeonState> = Omit<State, 'seed' | 'dice'>;

const SEEDS = 2 ** 32;

/** The secrets of every dungeon are its seed, its dice, and the tiles and rooms that have not been seen. */
export function observeDungeon<State extends DungeonState>(state: State): PlayerView<State> {
  const { seed, dice, ...view } = state;
  return { ...view, levels: state.levels.map(seenPartOf) };
}

export function sampleDungeon<State extends DungeonState>(view: PlayerView<State>, dice: Dice): State {
  const seed = String(dice.between(0, SEEDS));
  const word = (): number => dice.between(0, SEEDS - 1);
  return { ...view, seed, dice: [1, word(), word(), word()] } as unknown as State;
}

export function observeCampaign(state: CampaignState): PlayerView<CampaignState> {
  const known = knownTiles(currentLevel(state));
  const isSeen = (point: Point): boolean => tileAt(known, point) !== TILE.unseen;
  return { ...observeDungeon(state), lairs: state.lairs.filter(isSeen), sites: state.sites.filter(isSeen) };
}

/**
 * Later floors, offers and shops follow from the sample's own seed. On this floor the unseen is rock once the stairs
 * are found. Until then it is open ground, with the places of a fresh floor on it.
 */
export function sampleCampaign(view: PlayerView<CampaignState>, dice: Dice): CampaignState {
  const state = sampleDungeon(view, dice);
  const { tiles: seen, fog } = currentLevel(state);
  const has = (tile: string): boolean => seen.some((row) => row.includes(tile));
  if (!has(TILE.unseen)) return state;
  const guess = hasRoutes(state.content)
    ? guessRooms(state, seen, dice)
    : has(TILE.stairs)
      ? new PlacedTiles(seen.map((row) => row.replaceAll(TILE.unseen, TILE.wall)))
      : guessUnseen(state, seen, dice);
  return {
    ...state,
    levels: state.levels.with(state.depth, { tiles: guess.tiles, fog }),
    lairs: [...state.lairs, ...guess.lairs],
    sites: [...state.sites, ...guess.sites],
  };
}

const seenParts = new WeakMap<Level, Level>();

function seenPartOf(level: Level): Level {
  const { fog } = level;
  if (!fog) return level;
  return remember(seenParts, level, () => {
    const isSeen = ({ x, y, width, height }: Area): boolean =>
      fog.seen.slice(y, y + height).every((row) => !row.slice(x, x + width).includes(TILE.unseen));
    return { tiles: fog.seen, fog: { seen: fog.seen, rooms: fog.rooms.filter(isSeen) } };
  });
}

/** An unseen room is taken to hold a camp, or a fight like one of those that are known. */
function guessRooms(state: CampaignState, seen: Grid, dice: Dice): PlacedTiles {
  const models = state.lairs.filter((lair) => tileAt(seen, lair) !== TILE.boss && lair.pupil);
  const guess = new PlacedTiles(seen);
  for (const room of findTiles(seen, TILE.unseen)) {
    const model = models[dice.between(0, models.length)];
    guess.put(
      room,
      model ? { tile: TILE.monster, lair: { group: model.group, pupil: model.pupil } } : { tile: TILE.camp },
    );
  }
  return guess;
}

function guessUnseen({ content, seed, depth, position }: CampaignState, seen: Grid, dice: Dice): PlacedTiles {
  const fresh = planFloor(content, seed, depth);
  const { width, height } = sizeOf(seen);
  const isEdge = (x: number, y: number): boolean => x % (width - 1) === 0 || y % (height - 1) === 0;
  const guess = new PlacedTiles(
    seen.map((row, y) =>
      row.replaceAll(TILE.unseen, (_tile, x: number) => (isEdge(x, y) ? TILE.wall : TILE.blank)),
    ),
  );
  const isBlank = (spot: Point): boolean => tileAt(guess.tiles, spot) === TILE.blank;
  // Places keep their distance from each other and from all that is known, so that they bar no way.
  const isClear = (spot: Point): boolean =>
    around(spot).every((near) => tileAt(seen, near) === TILE.unseen && isBlank(near));
  const isReached = (spot: Point): boolean =>
    isBlank(spot) && findRoute(guess.tiles, position, (point) => samePoint(point, spot)) !== undefined;
  const spots = dice.draw(findTiles(seen, TILE.unseen), Infinity);
  for (const tile of [TILE.stairs, TILE.boss, TILE.elite, TILE.camp, TILE.shop, TILE.event, TILE.monster]) {
    const isNeeded = tile === TILE.stairs || tile === TILE.boss;
    for (const model of findTiles(fresh.level.tiles, tile).slice(findTiles(seen, tile).length)) {
      const spot =
        spots.find((each) => isClear(each) && isReached(each)) ?? (isNeeded && spots.find(isReached));
      const isModel = (place: Point): boolean => samePoint(place, model);
      if (!spot) continue;
      const lair = fresh.lairs.find(isModel);
      guess.put(spot, { tile, lair: lair && { ...lair, ...spot }, scene: fresh.sites.find(isModel)?.scene });
    }
  }
  return guess;
}
