import icons from '../../../assets/tiles.json' with { type: 'json' };
import { at, runsOf, sum, times } from '../../core/lists';
import { type Size, TILE } from '../../dungeon/level';
import type { Depth } from '../terminal/colours';
import { Canvas } from './canvas';
import { type Colour, COLOURS, mix } from './colour';
import { type Line, lineWidth, type Span, span, type Style } from './line';
import { coloursOf } from './scenery';

/** How brightly the party's light falls on a tile. */
export type Light = 'even' | 'near' | 'middle' | 'far';

interface Lighting {
  readonly light: Light;
  /** 0, 1 or 2: no two neighbouring stones need look quite the same. */
  readonly wear: number;
  /** How much of the light of torches on the walls reaches the tile, from 0 to 1. */
  readonly warmth: number;
}

/** One tile as it is to be drawn. */
export interface ShownTile extends Lighting {
  readonly tile: string;
  /** Text in the place of the tile's letter. */
  readonly text?: string;
  readonly isMarked?: boolean;
  readonly tint?: Colour;
}

/** A tile's spans for each of its rows. */
export type TileDrawer = (shown: ShownTile, size: Size) => readonly Line[];

/** A tile's style in the terminal's own colours, and its colour in a picture. */
type Looks = Readonly<{ tone: Style; colour: Colour }>;

const TILE_LOOKS: Readonly<Record<string, Looks>> = {
  [TILE.party]: { tone: 'marked', colour: COLOURS.white },
  [TILE.monster]: { tone: 'alarm', colour: COLOURS.harm },
  [TILE.elite]: { tone: 'alarm', colour: 0xff875f },
  [TILE.boss]: { tone: 'flash', colour: 0xff2020 },
  [TILE.treasure]: { tone: 'bright', colour: COLOURS.gold },
  [TILE.shop]: { tone: 'bright', colour: COLOURS.gold },
  [TILE.trap]: { tone: 'odd', colour: COLOURS.b },
  [TILE.event]: { tone: 'odd', colour: COLOURS.b },
  [TILE.stairs]: { tone: 'accent', colour: COLOURS.a },
  [TILE.camp]: { tone: 'accent', colour: COLOURS.heal },
};
const LARGE_ICONS = new Map<string, readonly string[]>(Object.entries(icons.large));
const SMALL_ICONS = new Map<string, readonly string[]>(Object.entries(icons.small));
const ICON_ROWS = 4;
/** How much of a wide tile its letter's style covers. */
const LETTER_WIDTH = 3;
const ICON_SHADES: Readonly<Record<string, number>> = { '#': 1, '+': 0.5 };

function looksOf(tile: string): Looks {
  return TILE_LOOKS[tile] ?? { tone: 'strong', colour: COLOURS.steel };
}

function centredIn(text: string, width: number): string {
  return (' '.repeat(Math.max(0, (width - text.length) >> 1)) + text).padEnd(width).slice(-width);
}

/** Draws tiles in letters alone. */
export const letterTiles: TileDrawer = ({ tile, text = tile, isMarked }, { width, height }) =>
  times(height, (row): Line => {
    if (tile === TILE.wall) return [span('▒'.repeat(width), 'quiet')];
    if (tile === TILE.unseen || row !== (height - 1) >> 1) return [' '.repeat(width)];
    if (tile === TILE.blank) return [span(centredIn('·', width), 'quiet')];
    const letter = centredIn(
      isMarked ? `${tile}←` : text,
      Math.min(width, Math.max(LETTER_WIDTH, text.length)),
    );
    const margin = (width - letter.length) >> 1;
    return [
      ' '.repeat(margin),
      span(letter, isMarked ? 'marked' : looksOf(tile).tone),
      ' '.repeat(width - letter.length - margin),
    ];
  });

/** Draws tiles in the colours of a place. Where a tile has room, it is a flagstone. */
export function stoneTiles(place: string, depth: Depth): TileDrawer {
  const { light } = coloursOf(place);
  return (shown, size) => {
    const [{ tile }, { width, height }] = [shown, size];
    if (tile === TILE.unseen) return times(height, () => [{ text: ' '.repeat(width), back: COLOURS.black }]);
    const stone = depth < 24 ? stoneIn256(place, shown) : stoneInRgb(place, shown, size);
    if (tile === TILE.wall) return times(height, (row) => brickRow(stone, size, row));
    const { ground } = stone;
    const letter = letterOf(shown, ground, light, depth);
    if (height === 1)
      return [[{ ...letter, text: centredIn(tile === TILE.blank ? '·' : letter.text, width) }]];
    const icon = LARGE_ICONS.get(tile);
    if (icon && height >= ICON_ROWS && !shown.text) return largeTile(icon, letter, ground, size);
    const slab = flagstone(ground, size);
    return tile === TILE.blank ? slab : smallTile(shown, letter, slab, width);
  };
}

/** A small tile has its letter on a plate, under a crest: horns, a lid, spikes or steps. */
function smallTile({ tile }: ShownTile, letter: Span, slab: readonly Span[][], width: number): Line[] {
  const [crest = '', plate = tile] = SMALL_ICONS.get(tile) ?? [];
  const { colour } = looksOf(tile);
  const plateWidth = Math.min(width, Math.max(LETTER_WIDTH, letter.text.length));
  const crestColour = tile === TILE.party ? letter.back : mix(colour, COLOURS.black, 0.35);
  const parts = [
    { text: centredIn(crest, LETTER_WIDTH), fore: crestColour },
    { ...letter, text: centredIn(letter.text === tile ? plate : letter.text, plateWidth) },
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
function largeTile(icon: readonly string[], letter: Span, ground: Colour, { width, height }: Size): Line[] {
  const { fore = COLOURS.white, back = COLOURS.black } = letter;
  const margin = (width - 1 - icon.length) >> 1;
  const colourAt = (_: Colour, x: number, y: number): Colour =>
    mix(back, fore, ICON_SHADES[icon[y - margin]?.[x - margin] ?? ''] ?? 0);
  const canvas = new Canvas(width, 2 * height)
    .fill(ground, 0, 0, width)
    .shade(colourAt, 0, 0, width - 1, width - 1);
  const besideLetter = new Canvas(width - letter.text.length, 2).draw(canvas, -letter.text.length, 0);
  return canvas.lines.with(0, [letter, ...besideLetter.lines.flat()]);
}

/** The party is the only dark letter on a bright ground, so that the eye finds it first. */
function letterOf(
  { tile, text = tile, isMarked, tint }: ShownTile,
  ground: Colour,
  light: Colour,
  depth: Depth,
): Span {
  if (tile === TILE.blank) return { text: '', fore: mix(ground, light, 0.25), back: ground };
  const { colour } = looksOf(tile);
  const bold = (fore: Colour, back: Colour): Span => ({ text, tone: 'strong', fore, back });
  if (tile === TILE.party) return bold(COLOURS.black, tint ?? mix(light, colour, 0.55));
  if (isMarked) return { ...bold(COLOURS.black, colour), text: `${text}←` };
  // Among 256 colours, a dark hue would be taken for a wall.
  if (depth < 24) return bold(colour, COLOURS.black);
  return bold(mix(colour, COLOURS.white, 0.25), mix(colour, COLOURS.black, 0.6));
}

/** A tile's letter, in the terminal's own colours. */
export function tileSpan(tile: string): Span {
  return span(tile, looksOf(tile).tone);
}

export function legendLines(names: Readonly<Record<string, string>>, width: number): Line[] {
  const entries = Object.entries(names).map(([tile, name]): Line => ['  ', tileSpan(tile), ` ${name}`]);
  const lineOf = (run: readonly Line[]): Line => run.flat().slice(1);
  return runsOf(entries, (run, entry) => lineWidth(lineOf([...run, entry])) <= width).map(lineOf);
}

const GLOOM: Readonly<Record<Light, number>> = { even: 0.2, near: 0, middle: 0.12, far: 0.38 };
const GLOW: Readonly<Record<Light, number>> = { even: 0, near: 0.2, middle: 0.08, far: 0 };
const TORCH_GLOW = 0.24;
const GREYS: Readonly<Record<Light, number>> = { even: 68, near: 68, middle: 48, far: 28 };
const CUBE_STEP = 40;

/** The colours of one tile. */
interface Stone {
  readonly brick: Colour;
  readonly mortar: Colour;
  readonly ground: Colour;
}

function stoneInRgb(place: string, { light: lighting, wear, warmth }: Lighting, { height }: Size): Stone {
  const { wall, floor, light } = coloursOf(place);
  const shaded = (colour: Colour): Colour =>
    mix(
      mix(colour, light, GLOW[lighting] + TORCH_GLOW * warmth),
      COLOURS.black,
      GLOOM[lighting] + 0.07 * wear,
    );
  return {
    brick: shaded(mix(wall, COLOURS.white, 0.06)),
    mortar: shaded(mix(wall, COLOURS.black, height > 1 ? 0.25 : 0.12)),
    ground: shaded(mix(floor, COLOURS.black, height > 1 ? 0.1 : 0.4)),
  };
}

/** Of 256 colours, all the dark ones are greys. So the walls keep the place's hue, and the light shows on the floor. */
function stoneIn256(place: string, { light, wear }: Lighting): Stone {
  const { in256 } = coloursOf(place);
  return {
    brick: light === 'far' ? in256 : stepUp(in256),
    mortar: in256,
    ground: 0x010101 * (GREYS[light] - 10 * wear),
  };
}

/** The next brighter of the 256 colours, in the same hue. */
function stepUp(colour: Colour): Colour {
  return colour + sum([0, 8, 16], (shift) => ((colour >> shift) & 255 ? CUBE_STEP << shift : 0));
}

/** A floor tile, with hairline joints to its left and below. */
function flagstone(ground: Colour, { width, height }: Size): Span[][] {
  const fore = mix(ground, COLOURS.black, 0.45);
  return times(height, (row) => [
    { text: '▏'.padEnd(width, row === height - 1 ? '▁' : ' '), fore, back: ground },
  ]);
}

/** A row of a wall's bricks. Where a tile has several rows, their joints are staggered. */
function brickRow({ brick, mortar }: Stone, { width, height }: Size, row: number): Line {
  const joint = height === 1 ? -1 : row % 2 === 0 ? width - 1 : (width >> 1) - 1;
  return [{ text: times(width, (x) => (x === joint ? ' ' : '▀')).join(''), fore: brick, back: mortar }];
}
