import { TILE } from '../../campaign/tiles';
import { clamp, times } from '../../core/lists';
import { knownTiles, type Point, samePoint, type Size, sizeOf, tileAt } from '../../dungeon/level';
import { currentLevel, type DungeonState } from '../../dungeon/state';
import { type Line, lineWidth, type Span, span, type Style } from './line';

const TILE_STYLES: Readonly<Record<string, Style>> = {
  [TILE.party]: 'hero',
  [TILE.monster]: 'alarm',
  [TILE.elite]: 'alarm',
  [TILE.boss]: 'flash',
  [TILE.treasure]: 'bright',
  [TILE.shop]: 'bright',
  [TILE.trap]: 'odd',
  [TILE.stairs]: 'accent',
  [TILE.camp]: 'accent',
};

/** The view jumps by half its length, so that most steps redraw two tiles and not the whole map. */
function originOf(position: number, view: number, whole: number): number {
  const stride = Math.max(1, view >> 1);
  return clamp(Math.floor((position - (view >> 2)) / stride) * stride, 0, whole - view);
}

/** The part of the level that fits the pane, centred, with tiles as large as there is room for. */
export function mapLines(state: DungeonState, pane: Size, marked?: Point): Line[] {
  const grid = knownTiles(currentLevel(state));
  const whole = sizeOf(grid);
  const isRoomy = whole.width * 5 <= pane.width && whole.height * 2 <= pane.height;
  const tile: Size = isRoomy
    ? { width: 5, height: 2 }
    : { width: whole.width * 3 <= pane.width ? 3 : 2, height: 1 };
  const width = Math.min(whole.width, Math.floor(pane.width / tile.width));
  const height = Math.min(whole.height, pane.height);
  const origin = {
    x: originOf(state.position.x, width, whole.width),
    y: originOf(state.position.y, height, whole.height),
  };
  const margin = ' '.repeat((pane.width - width * tile.width) >> 1);
  const [before, after] = [' '.repeat((tile.width - 1) >> 1), ' '.repeat(tile.width >> 1)];

  const rows = times(height * tile.height, (row): Line => {
    const line: Span[] = [];
    let ground = margin;
    for (let column = 0; column < width; column++) {
      const point = { x: origin.x + column, y: origin.y + Math.floor(row / tile.height) };
      const letter = samePoint(point, state.position) ? TILE.party : tileAt(grid, point);
      if (letter === TILE.wall) ground += '▒'.repeat(tile.width);
      else if (letter === TILE.unseen || row % tile.height > 0) ground += ' '.repeat(tile.width);
      else if (letter === TILE.blank) ground += `${before}·${after}`;
      else {
        const isMarked = marked && samePoint(point, marked);
        line.push(
          span(ground + before, 'quiet'),
          isMarked ? span(`${letter}←`, 'marked') : span(letter, TILE_STYLES[letter]),
        );
        ground = isMarked ? after.slice(1) : after;
      }
    }
    return [...line, span(ground, 'quiet')];
  });
  return [...times((pane.height - rows.length) >> 1, (): Line => []), ...rows];
}

export function legendLines(names: Readonly<Record<string, string>>, width: number): Line[] {
  const lines: Line[] = [[]];
  for (const [tile, name] of Object.entries(names)) {
    const entry: Line = [span(tile, TILE_STYLES[tile]), ` ${name}`];
    const last = lines.pop() ?? [];
    const joined = last.length > 0 ? [...last, '  ', ...entry] : entry;
    lines.push(...(lineWidth(joined) <= width ? [joined] : [last, entry]));
  }
  return lines;
}
