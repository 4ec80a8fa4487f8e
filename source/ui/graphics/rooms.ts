// A floor of rooms and doors. The walls are lines, so that the ways can be read with any colours or none.

import { times } from '../../core/lists';
import { CLEAR } from '../../core/picture';
import type { Direction, Size } from '../../dungeon/level';
import type { Depth } from '../terminal/colours';
import { Canvas } from './canvas';
import { COLOURS, mix, stony } from './colour';
import { cut, type Line, lineWidth, padded, type Span, span, type Style } from './line';
import { coloursOf } from './scenery';
import { type Sprite, SPRITE_SIZE } from './sprites';
import { drawStage, inRow, scaleFor } from './stage';

export interface ShownRoom {
  readonly column: number;
  readonly row: number;
  readonly doors: readonly Direction[];
  /** The doors that the marked way passes. */
  readonly passed: readonly Direction[];
  /** The words in the top wall and in the bottom one. */
  readonly label: Span;
  readonly note?: Span;
  readonly tone: Style | undefined;
  readonly inside: readonly Line[];
}

/** The cells inside a room, and those between the walls of two. */
interface RoomSizes {
  readonly inside: Size;
  readonly gap: Size;
}

const LEAST_INSIDE: Size = { width: 12, height: 4 };
/** From this many rows, a room holds whole figures. */
const WHOLE_ROWS = 7;
/** The columns of a wall that a door in it takes, from its corner. */
const DOOR_WIDTH = 4;

export function layOutRooms(grid: Size, room: Size): RoomSizes {
  const gap = {
    width: room.width >= 110 ? 3 : 2,
    height: room.height >= grid.height * (WHOLE_ROWS + 3) - 1 ? 1 : 0,
  };
  const side = (side: keyof Size): number =>
    Math.max(LEAST_INSIDE[side], Math.floor((room[side] + gap[side]) / grid[side]) - gap[side] - 2);
  const width = side('width');
  return { inside: { width, height: Math.min(side('height'), Math.max(WHOLE_ROWS, width >> 1)) }, gap };
}

/** The cells from one room's corner to the next one's. */
export function pitchOf({ inside, gap }: RoomSizes): Size {
  return { width: inside.width + 2 + gap.width, height: inside.height + 2 + gap.height };
}

export function drawRooms(rooms: readonly ShownRoom[], grid: Size, layout: RoomSizes): Line[] {
  const pitch = pitchOf(layout);
  const lines = times(grid.height, (row) => {
    const drawn = times(grid.width, (column) => {
      const room = rooms.find((each) => each.row === row && each.column === column);
      return room ? drawRoom(room, layout) : [];
    });
    return times(pitch.height, (y) =>
      drawn.flatMap((own, column) =>
        column < grid.width - 1 ? padded(own[y] ?? [], pitch.width) : (own[y] ?? []),
      ),
    );
  });
  return lines.flat().slice(0, grid.height * pitch.height - layout.gap.height);
}

/** A room with the passages to its right and under it. */
function drawRoom({ doors, passed, label, note, tone, inside }: ShownRoom, layout: RoomSizes): Line[] {
  const { width, height } = layout.inside;
  const doorway = (door: Direction, text: string): Span =>
    span(text, passed.includes(door) ? 'bright' : 'strong');
  const step = (door: Direction): string => (passed.includes(door) ? '•' : ' ');
  const wall = (door: Direction, [left, right]: string, opening: string, words: Span | undefined): Line => {
    const start = doors.includes(door) ? doorway(door, opening) : span('─'.repeat(DOOR_WIDTH - 1), tone);
    const text = words ? [{ ...words, text: cut(words.text, width - DOOR_WIDTH + 1) }] : [];
    const rest = '─'.repeat(width - DOOR_WIDTH + 1 - lineWidth(text));
    return [span(left ?? '', tone), start, span(rest, tone), ...text, span(right ?? '', tone)];
  };
  const sideAt = (door: Direction, y: number, jambs: readonly string[]): Span => {
    const jamb = doors.includes(door) && jambs[y - (height >> 1) + 1];
    return jamb ? doorway(door, jamb) : span('│', tone);
  };
  const passage = (passed.includes('right') ? '•' : '─').repeat(layout.gap.width);
  return [
    wall('up', '╭╮', `╯${step('up')}╰`, label),
    ...times(height, (y) => [
      sideAt('left', y, ['╯', '╮']),
      ...padded(inside[y] ?? [], width),
      sideAt('right', y, [`╰${passage}`, `╭${passage}`]),
    ]),
    wall('down', '╰╯', `╮${step('down')}╭`, note),
    [' ', doorway('down', doors.includes('down') ? `│${step('down')}│` : '')],
  ];
}

/** Who or what is in a room. A low room shows the first of them from the head down, as far as it can. */
export function roomPicture(
  place: string,
  sprites: readonly Sprite[],
  size: Size,
  depth: Depth,
  isDim: boolean,
): Line[] {
  const canvas = (size.height >= WHOLE_ROWS ? onStage : asBust)(place, sprites, size, depth);
  // Sixteen colours have too few greys to dim with.
  if (isDim && depth >= 8) canvas.shade((colour) => mix(stony(colour), COLOURS.black, 0.65));
  return canvas.lines;
}

function asBust(place: string, [first]: readonly Sprite[], { width, height }: Size, depth: Depth): Canvas {
  const floor = depth < 24 ? COLOURS.black : mix(coloursOf(place).floor, COLOURS.black, 0.55);
  const canvas = new Canvas(width, 2 * height).shade(() => floor);
  if (first) canvas.draw(first.image, (width - first.image.width) >> 1, -topOfBust(first.image, 2 * height));
  return canvas;
}

function onStage(place: string, sprites: readonly Sprite[], { width, height }: Size, depth: Depth): Canvas {
  const scale = scaleFor(width, height, 1);
  const isLarge = (sprites[0]?.image.width ?? 0) > SPRITE_SIZE;
  const shown = sprites.slice(0, isLarge ? 1 : Math.max(1, Math.floor(width / scale / (SPRITE_SIZE - 2))));
  return drawStage(
    { place, width, height: 2 * height, scale, depth },
    inRow(shown, width - 2, 1).toReversed(),
  );
}

/** The first of the rows to show: a thin crest is left out sooner than a body. */
function topOfBust(image: Canvas, rows: number): number {
  const filled = times(image.height, (y) =>
    times(image.width, (x) => image.at(x, y)).filter((pixel) => pixel !== CLEAR),
  );
  const head = filled.findIndex(({ length }) => length > SPRITE_SIZE / 4);
  return Math.min(Math.max(0, head), image.height - rows);
}
