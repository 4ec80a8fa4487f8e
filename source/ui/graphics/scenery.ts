import scenery from '../../../assets/scenery.json' with { type: 'json' };
import { clamp, remember } from '../../core/lists';
import type { Depth } from '../terminal/colours';
import { Canvas } from './canvas';
import { type Colour, COLOURS, fromHex, mix, type Palette } from './colour';

type Art = keyof typeof scenery.art;

/** Something repeated along the wall: every so many pixels, and shifted from the middle. */
interface Ornament {
  readonly art: string;
  readonly every?: number;
  readonly shift?: number;
  /** The ornament hangs from the ceiling, instead of standing on the floor. */
  readonly hangs?: boolean;
  /** How many pixels the ornament is above the floor, if the wall is high enough. */
  readonly rises?: number;
}

/** A rectangle of pixels. */
export interface Rectangle {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** An ornament that gives light, and where it is bright. */
interface Lamp {
  readonly glare: Rectangle;
  readonly draw: (canvas: Canvas) => void;
}

interface Backdrop {
  readonly unlit: Canvas;
  readonly lamps: readonly Lamp[];
}

interface Place {
  /** `k` gaps, `w` wall, `h` its highlights, `f` floor, `g` its marks, `l` light, `a` and `b` ornaments. */
  readonly palette: Palette & Readonly<Record<'h' | 'f' | 'l' | 'a', string>>;
  /** The floor in 16 colours. */
  readonly in16: string;
  /** The nearest of 256 colours to any dark hue is a grey. These take the place of the hues that must stay. */
  readonly in256: Palette & { readonly f: string };
  readonly wall: string;
  readonly floor: string;
  readonly ornaments: readonly Ornament[];
}

export interface StageSetting {
  readonly hasTwoRanks?: boolean;
  /** A key of `places` in assets/scenery.json. An unknown place gets the plain dungeon. */
  readonly place: string;
  readonly width: number;
  /** The height in pixels, two to a row. */
  readonly height: number;
  readonly scale: number;
  readonly depth: Depth;
}

const PLACES = new Map<string, Place>(Object.entries(scenery.places));
/** Light falls off in a few steps, since runs of one colour are cheap to send. */
const SHADES = 4;
const CACHED = 8;

const backdrops = new Map<string, Backdrop>();

function placeOf(id: string): Place {
  return PLACES.get(id) ?? scenery.places.dungeon;
}

/** A place's colours in full light, for its map. */
export function coloursOf(
  place: string,
): Readonly<Record<'wall' | 'floor' | 'light' | 'flame' | 'in256', Colour>> {
  const { palette, in256 } = placeOf(place);
  return {
    wall: mix(fromHex(palette.h), COLOURS.white, 0.2),
    floor: fromHex(palette.f),
    light: fromHex(palette.l),
    flame: fromHex(palette.a),
    in256: fromHex(in256.f),
  };
}

/** How many rows of pixels the floor takes. The floor deepens where the figures leave room, and most for two ranks. */
function floorDepth({ height, scale, hasTwoRanks }: StageSetting): number {
  const half = hasTwoRanks
    ? Math.min(5 * scale, (height - 11 * scale) / 2.4)
    : Math.min(3 * scale, (height - 11 * scale) / 3);
  return 2 * Math.max(1, Math.floor(half));
}

/** The row of pixels just under the figures' feet. */
export function groundOf(setting: StageSetting, isBehind: boolean = false): number {
  const floor = floorDepth(setting);
  return setting.height - (isBehind ? floor - setting.scale : Math.min(floor / 2, setting.scale + 1));
}

/** A fresh canvas with the wall and floor of a place. A lamp behind a figure would be taken for a part of it, and is left out. */
export function backdrop(setting: StageSetting, figures: readonly Rectangle[] = []): Canvas {
  if (backdrops.size > CACHED) backdrops.clear();
  const { place, width, height, scale, depth, hasTwoRanks } = setting;
  const { unlit, lamps } = remember(backdrops, [place, width, height, scale, depth, hasTwoRanks].join(), () =>
    paint(setting),
  );
  const canvas = unlit.copy();
  for (const { glare, draw } of lamps) if (!figures.some((figure) => overlap(figure, glare))) draw(canvas);
  return canvas;
}

function overlap(one: Rectangle, other: Rectangle): boolean {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

function paint(setting: StageSetting): Backdrop {
  const { width, height, scale, depth } = setting;
  const { palette, in16, in256, wall, floor, ornaments } = placeOf(setting.place);
  const horizon = height - floorDepth(setting);
  const unlit = new Canvas(width, height);
  const lamps: Lamp[] = [];
  if (depth < 8) {
    unlit.shade((_, __, y) => (y < groundOf(setting) ? COLOURS.black : fromHex(in16)));
    return { unlit, lamps };
  }

  const hues = depth < 24 ? in256 : {};
  const undimmed = new Set([palette.l, ...Object.values<string>(hues)].map(fromHex));
  const dimmed = (colour: Colour, x: number, y: number): Colour => {
    const distance = Math.hypot((2 * x + 1) / width - 1, (0.7 * (horizon - (y & ~1))) / height);
    const gloom = Math.min(SHADES, Math.floor(distance ** 2 * SHADES)) / SHADES;
    return undimmed.has(colour) ? colour : mix(colour, COLOURS.black, 0.6 * gloom);
  };
  const art = (name: string): Canvas => Canvas.of(scenery.art[name as Art], { ...palette, ...hues });
  const [wallTile, floorTile] = [art(wall), art(floor)];
  const wrapped = (pixel: number, size: number): number => ((Math.floor(pixel / scale) % size) + size) % size;
  unlit.shade((_, x, y) => {
    if (depth < 24 && y >= horizon) return fromHex(in256.f);
    const tile = y < horizon ? wallTile : floorTile;
    return dimmed(tile.at(wrapped(x - (width >> 1), tile.width), wrapped(y - horizon, tile.height)), x, y);
  });
  for (const { art: name, every, shift = 0, hangs, rises = 0 } of ornaments) {
    const image = art(name);
    const step = (every ?? image.width) * scale;
    const first = (((width >> 1) + (shift - (image.width >> 1)) * scale) % step) - step;
    const standing = horizon - image.height * scale;
    const top = hangs ? 0 : standing - clamp(standing, 0, rises * scale);
    const brightRows = scenery.art[name as Art].findLastIndex((row) => row.includes('l')) + 1;
    for (let left = first; left < width; left += step) {
      const filter = (colour: Colour, x: number, y: number): Colour =>
        dimmed(colour, left + x * scale, top + y * scale);
      const draw = (canvas: Canvas): void => void canvas.draw(image, left, top, { scale, filter });
      const glare = { left, top, right: left + image.width * scale, bottom: top + brightRows * scale };
      if (brightRows > 0) lamps.push({ glare, draw });
      else draw(unlit);
    }
  }
  return { unlit, lamps };
}
