import type { Action } from './actions';
import type { Draft } from './draft';
import { DIRECTIONS, knownTiles, moved, type Point, TILE, tileAt } from './level';
import { findRoute } from './route';
import type { MapRules } from './rule-set';
import { currentLevel, type DungeonState } from './state';

export function openDirections(state: DungeonState): Action[] {
  const { tiles } = currentLevel(state);
  return Object.entries(DIRECTIONS)
    .filter(([, offset]) => tileAt(tiles, moved(state.position, offset)) !== TILE.wall)
    .map(([verb]) => ({ verb }));
}

/** Follows a route until it ends, something comes into sight, or a tile starts something. */
export function walk(rules: MapRules, draft: Draft, route: readonly Point[]): void {
  const firstEvent = draft.events.length;
  let steps = 0;
  for (const position of route) {
    steps++;
    draft.update({ position });
    const sighted = rules.look?.(draft);
    rules.tiles[tileAt(draft.level.tiles, position)]?.(draft);
    if (sighted || draft.state.phase !== 'explore') break;
  }
  draft.events.splice(firstEvent, 0, { type: 'moved', steps });
}

/** Walks from goal to goal until something happens. Under fog, a goal may be just the edge of the known. */
export function explore(rules: MapRules, draft: Draft): void {
  let steps = 0;
  for (let route = nextRoute(rules, draft.state); route; route = nextRoute(rules, draft.state)) {
    walk(rules, draft, route);
    const walked = draft.events.shift();
    if (walked?.type === 'moved') steps += walked.steps;
    if (draft.events.length > 0 || draft.state.phase !== 'explore') break;
  }
  draft.events.unshift({ type: 'moved', steps });
}

function nextRoute(rules: MapRules, state: DungeonState): Point[] | undefined {
  const grid = knownTiles(currentLevel(state));
  for (const goal of rules.goals(state)) {
    const route = findRoute(grid, state.position, goal);
    if (route) return route;
  }
  return undefined;
}
