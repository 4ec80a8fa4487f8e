import icons from '../../../assets/tiles.json' with { type: 'json' };
import { TILE } from '../../campaign/tiles';
import { at, times } from '../../core/lists';
import type { Size } from '../../dungeon/level';
import { Canvas } from '../pictures/canvas';
import { type Colour, INKS, mix } from '../pictures/colour';
import { coloursOf } from '../pictures/scenery';
import type { Depth } from '../terminal/colours';
import { type Line, lineWidth, type Span, span, type Style } from './line';
import { coarseStone, course, flagstone, type Lighting, litStone } from './stones';

/** One tile as it is to be drawn. */
export interface Square extends Lighting {
  readonly tile: string;
  /** Takes the place of its letter. */
  readonly text?: string;
  readonly isMarked?: boolean;
  readonly tint?: Colour;
}

/** A tile's spans for each of its rows. */
export type Mason = (square: Square, size: Size) => readonly Line[];

/** A tile's style in the terminal's own colours, and its colour in a picture. */
const LOOKS: Readonly<Record<string, readonly [Style, Colour]>> = {
  [TILE.party]: ['marked', INKS.white],
  [TILE.monster]: ['alarm', INKS.harm],
  [TILE.elite]: ['alarm', 0xff875f],
  [TILE.boss]: ['flash', 0xff2020],
  [TILE.treasure]: ['bright', INKS.gold],
  [TILE.shop]: ['bright', INKS.gold],
  [TILE.trap]: ['odd', INKS.b],
  [TILE.event]: ['odd', INKS.b],
  [TILE.stairs]: ['accent', INKS.a],
  [TILE.camp]: ['accent', INKS.heal],
};
const ICONS = new Map<string, readonly string[]>(Object.entries(icons.large));
const TOKENS = new Map<string, readonly string[]>(Object.entries(icons.small));
const ICON_ROWS = 4;
/** How much of a wide tile its letter's style covers. */
const FACE_WIDTH = 3;
const ICON_SHADES: Readonly<Record<string, number>> = { '#': 1, '+': 0.5 };
const OTHER: readonly [Style, Colour] = ['strong', INKS.steel];

function within(text: string, width: number): string {
  return (' '.repeat(Math.max(0, (width - text.length) >> 1)) + text).padEnd(width).slice(-width);
}

/** In letters alone. */
export const letterMason: Mason = ({ tile, text = tile, isMarked }, { width, height }) =>
  times(height, (row): Line => {
    if (tile === TILE.wall) return [span('▒'.repeat(width), 'quiet')];
    if (tile === TILE.unseen || row !== (height - 1) >> 1) return [' '.repeat(width)];
    if (tile === TILE.blank) return [span(within('·', width), 'quiet')];
    const face = within(isMarked ? `${tile}←` : text, Math.min(width, Math.max(FACE_WIDTH, text.length)));
    const margin = (width - face.length) >> 1;
    return [
      ' '.repeat(margin),
      span(face, isMarked ? 'marked' : (LOOKS[tile] ?? OTHER)[0]),
      ' '.repeat(width - face.length - margin),
    ];
  });

/** In the colours of a place. Where a tile has room, it is a flagstone. */
export function stoneMason(place: string, depth: Depth): Mason {
  const { light } = coloursOf(place);
  return (square, size) => {
    const [{ tile }, { width, height }] = [square, size];
    if (tile === TILE.unseen) return times(height, () => [{ text: ' '.repeat(width), back: INKS.black }]);
    const stone = depth < 24 ? coarseStone(place, square) : litStone(place, square, size);
    if (tile === TILE.wall) return times(height, (row) => course(stone, size, row));
    const { ground } = stone;
    const face = faceOf(square, ground, light, depth);
    if (height === 1) return [[{ ...face, text: within(tile === TILE.blank ? '·' : face.text, width) }]];
    const icon = ICONS.get(tile);
    if (icon && height >= ICON_ROWS && !square.text) return emblem(icon, face, ground, size);
    const slab = flagstone(ground, size);
    return tile === TILE.blank ? slab : token(square, face, slab, width);
  };
}

/** A small tile has its letter on a plate, under a crest: horns, a lid, spikes or steps. */
function token({ tile }: Square, face: Span, slab: readonly Span[][], width: number): Line[] {
  const [crest = '', plate = tile] = TOKENS.get(tile) ?? [];
  const [, colour] = LOOKS[tile] ?? OTHER;
  const parts = [
    {
      text: within(crest, FACE_WIDTH),
      fore: tile === TILE.party ? face.back : mix(colour, INKS.black, 0.35),
    },
    {
      ...face,
      text: within(
        face.text === tile ? plate : face.text,
        Math.min(width, Math.max(FACE_WIDTH, face.text.length)),
      ),
    },
  ];
  return slab.map((line, row) => {
    const [stone, part] = [at(line, 0), parts[row]];
    if (!part) return line;
    const start = (width - part.text.length + 1) >> 1;
    const beside = (from: number, to: number): Span[] =>
      from < to ? [{ ...stone, text: stone.text.slice(from, to) }] : [];
    return [...beside(0, start), { ...stone, ...part }, ...beside(start + part.text.length, width)];
  });
}

/** A large tile has a picture, with its letter in the corner. */
function emblem(icon: readonly string[], face: Span, ground: Colour, { width, height }: Size): Line[] {
  const { fore = INKS.white, back = INKS.black } = face;
  const margin = (width - 1 - icon.length) >> 1;
  const colourAt = (_: Colour, x: number, y: number): Colour =>
    mix(back, fore, ICON_SHADES[icon[y - margin]?.[x - margin] ?? ''] ?? 0);
  const canvas = new Canvas(width, 2 * height)
    .fill(ground, 0, 0, width)
    .shade(colourAt, 0, 0, width - 1, width - 1);
  const besideLetter = new Canvas(width - face.text.length, 2).draw(canvas, -face.text.length, 0);
  return canvas.lines.with(0, [face, ...besideLetter.lines.flat()]);
}

/** The party is the only dark letter on a bright ground, so that the eye finds it first. */
function faceOf(
  { tile, text = tile, isMarked, tint }: Square,
  ground: Colour,
  light: Colour,
  depth: Depth,
): Span {
  if (tile === TILE.blank) return { text: '', fore: mix(ground, light, 0.25), back: ground };
  const [, colour] = LOOKS[tile] ?? OTHER;
  if (tile === TILE.party)
    return { text, tone: 'strong', fore: INKS.black, back: tint ?? mix(light, colour, 0.55) };
  if (isMarked) return { text: `${text}←`, tone: 'strong', fore: INKS.black, back: colour };
  // Among 256 colours, a dark hue would be taken for a wall.
  if (depth < 24) return { text, tone: 'strong', fore: colour, back: INKS.black };
  return { text, tone: 'strong', fore: mix(colour, INKS.white, 0.25), back: mix(colour, INKS.black, 0.6) };
}

/** A tile's letter, in the terminal's own colours. */
export function tileSpan(tile: string): Span {
  return span(tile, (LOOKS[tile] ?? OTHER)[0]);
}

export function legendLines(names: Readonly<Record<string, string>>, width: number): Line[] {
  const lines: Line[] = [[]];
  for (const [tile, name] of Object.entries(names)) {
    const entry: Line = [tileSpan(tile), ` ${name}`];
    const last = lines.pop() ?? [];
    const joined = last.length > 0 ? [...last, '  ', ...entry] : entry;
    lines.push(...(lineWidth(joined) <= width ? [joined] : [last, entry]));
  }
  return lines;
}
