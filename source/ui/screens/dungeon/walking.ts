import type { DungeonEvent } from '../../../dungeon/events';
import { directionTo, knownTiles, type Point, samePoint } from '../../../dungeon/level';
import { findRoute } from '../../../dungeon/route';
import { currentLevel, type DungeonState } from '../../../dungeon/state';
import { actions } from '../../store/store';

/** Walks to a tile by single steps, and stops early at anything but treasure. */
export function walkTo(state: DungeonState, goal: Point): void {
  if (samePoint(state.position, goal)) return;
  const route = findRoute(knownTiles(currentLevel(state)), state.position, (point) => samePoint(point, goal));
  if (!route) return actions.notify('The party knows no clear way there.');
  actions.actWhile(
    route.map((point, step) => directionTo(route[step - 1] ?? state.position, point)),
    ({ events }) =>
      (events as readonly DungeonEvent[]).every(({ type }) => type === 'moved' || type === 'treasure'),
  );
}
