// How a stored state must fit together, and fit the content that it carries.

import { roundSoFar } from '../../campaign/fight/undo';
import { lairAt } from '../../campaign/map/places';
import { roomMapOf } from '../../campaign/map/route';
import type { Content } from '../../campaign/model/content';
import { hasRoutes } from '../../campaign/model/features';
import { lessonsOf } from '../../campaign/model/skills';
import { type CampaignState, isLastFloor, isSealed } from '../../campaign/model/state';
import { allGoods } from '../../campaign/rewards/goods';
import { campaignRules } from '../../campaign/rules';
import { remember } from '../../core/lists';
import { DataError, type Path, type ProblemList } from '../../core/problems';
import { findTiles, type Level, type Point, pointsIn, sizeOf, TILE, tileAt } from '../../dungeon/level';
import { reduceDungeon } from '../../dungeon/rule-set';
import { actorOf, currentLevel, monstersOf } from '../../dungeon/state';
import { checkDungeonState, checkTiles } from '../dungeon/schemas';

const FLOOR_TILES = Object.values(TILE).filter((tile) => tile !== TILE.party && tile !== TILE.unseen);
const LAIR_TILES: readonly string[] = [TILE.monster, TILE.elite, TILE.boss];

type Ids = Record<'classes' | 'monsters' | 'relics' | 'events' | 'lessons' | 'goods', ReadonlySet<string>>;

// Every record of a run is checked, and its content and map rarely change.
const idsByContent = new WeakMap<Content, Ids>();
const lairsByLevel = new WeakMap<Level, Point[]>();

function idsOf(content: Content): Ids {
  const setOf = (entries: Iterable<{ readonly id: string }> = []): Set<string> =>
    new Set(Array.from(entries, ({ id }) => id));
  return remember(idsByContent, content, () => ({
    classes: setOf(content.classes),
    monsters: setOf(content.monsters),
    relics: setOf(content.relics),
    events: setOf(content.scenes),
    lessons: setOf(content.classes.flatMap(lessonsOf)),
    goods: setOf(allGoods(content).values()),
  }));
}

/** Exploring ends only if all that the party comes near can be seen, and is then as it was seen. */
export function checkFloorMap(level: Level, problems: ProblemList): void {
  const { tiles, fog } = level;
  const { width, height } = sizeOf(tiles);
  const isInside = ({ x, y }: Point): boolean => x > 0 && y > 0 && x < width - 1 && y < height - 1;
  const points = pointsIn({ x: 0, y: 0, width, height });
  checkTiles(level, FLOOR_TILES, problems);
  problems.require(
    points.every((point) => isInside(point) || tileAt(tiles, point) === TILE.wall),
    ['tiles'],
    'must have a wall all round',
  );
  if (!fog) return;
  problems.require(
    fog.seen.length === height &&
      fog.seen[0]?.length === width &&
      points.every((point) => [TILE.unseen, tileAt(tiles, point)].includes(tileAt(fog.seen, point))),
    ['fog', 'seen'],
    'differs from the tiles',
  );
  fog.rooms.forEach((room, index) => {
    const corner = { x: room.x + room.width - 1, y: room.y + room.height - 1 };
    problems.require(
      isInside(room) && isInside(corner),
      ['fog', 'rooms', index],
      'must lie inside the walls',
    );
  });
}

export function checkCampaignState(state: CampaignState, problems: ProblemList): void {
  const { content, difficulty, rewind } = state;
  const ids = idsOf(content);
  const steps = content.ladder?.length ?? 0;
  checkDungeonState(state, problems);
  problems.require(difficulty <= steps, ['difficulty'], `must be at most ${steps}`);
  problems.require(state.depth < content.floors.length, ['depth'], 'there is no such floor');
  for (const list of ['relics', 'pool'] as const)
    problems.requireAllKnown('relic', ids.relics, state[list], [list]);
  for (const list of ['offers', 'stock'] as const)
    problems.requireAllKnown('offer', ids.goods, state[list]?.map(({ id }) => id) ?? [], [list]);
  problems.requireAllKnown('lesson', ids.lessons, state.learned, ['learned']);
  problems.requireDistinct(state.learned, ['learned']);
  state.fallen.forEach(({ kind }, index) =>
    problems.requireKnown('class', ids.classes, kind, ['fallen', index]),
  );
  checkSides(state, content, problems, []);
  if (rewind) checkSides(rewind, content, problems, ['rewind']);
  problems.require(!rewind || state.fight, ['rewind'], 'there is no fight to go back in');
  if (problems.found.length === 0) checkPlaces(state, problems);
}

function checkSides(
  { party, fight }: Pick<CampaignState, 'party' | 'fight'>,
  content: Content,
  problems: ProblemList,
  place: Path,
): void {
  const { classes, monsters } = idsOf(content);
  party.members.forEach(({ kind, cooldowns }, index) => {
    const path = [...place, 'party', 'members', index];
    problems.requireKnown('class', classes, kind, path);
    problems.require(!cooldowns[content.attack.verb], path, 'must always be able to attack');
  });
  fight?.monsters.members.forEach(({ kind, intent }, index) => {
    const path = [...place, 'fight', 'monsters', 'members', index];
    problems.requireKnown('monster', monsters, kind, path);
    for (const effect of intent?.effects ?? [])
      if (effect.do === 'summon')
        problems.requireKnown('monster', monsters, effect.monster, [...path, 'intent']);
  });
}

function checkPlaces(state: CampaignState, problems: ProblemList): void {
  const { content, lairs, sites, depth, phase } = state;
  const { classes, monsters, events } = idsOf(content);
  const level = currentLevel(state);
  lairs.forEach(({ group, pupil }, index) => {
    problems.requireAllKnown('monster', monsters, group, ['lairs', index, 'group']);
    if (pupil !== undefined) problems.requireKnown('class', classes, pupil, ['lairs', index, 'pupil']);
  });
  sites.forEach(({ scene }, index) => problems.requireKnown('event', events, scene, ['sites', index]));
  if (hasRoutes(content)) checkRooms(state, problems);
  const drawn = remember(lairsByLevel, level, () =>
    LAIR_TILES.flatMap((tile) => findTiles(level.tiles, tile)),
  );
  const empty = drawn.find((point) => !lairAt(state, point));
  problems.require(!empty, ['lairs'], `has none for the monsters at ${empty?.x},${empty?.y}`);
  problems.require(
    !isLastFloor(state) || phase === 'won' || isSealed(state),
    ['levels', depth],
    'is the last floor, and must have its boss',
  );
}

function checkRooms(state: CampaignState, problems: ProblemList): void {
  const map = roomMapOf(state);
  for (const field of ['position', 'cameFrom'] as const) {
    const room = map.roomAt(state[field] ?? state.position);
    problems.require(room && map.toExit(room) < Infinity, [field], 'must be a room with a way to the boss');
  }
}

/** Undo makes the stored choices again, so each must be one that can be taken back. */
export function checkRewind(state: CampaignState): void {
  const round = roundSoFar(state);
  if (!round) return;
  let now = round.start;
  for (const action of round.made)
    if (actorOf(now) && monstersOf(now).length > 0) now = reduceDungeon(campaignRules, now, action).state;
  if (now.rewind?.actions.length !== round.made.length)
    throw DataError.at(['state', 'rewind'], 'holds choices that could not have been made');
}
