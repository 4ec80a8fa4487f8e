// A picture as people give it. The build makes this module a file of its own, so only plain data crosses over.

import { convertIndexedToRgb, decode, type DecodedPng, hasPngSignature } from 'fast-png';
import bosses from '../../assets/sprites/bosses.json' with { type: 'json' };
import creatures from '../../assets/sprites/creatures.json' with { type: 'json' };
import heroes from '../../assets/sprites/heroes.json' with { type: 'json' };
import monsters from '../../assets/sprites/monsters.json' with { type: 'json' };
import palette from '../../assets/sprites/palette.json' with { type: 'json' };
import props from '../../assets/sprites/props.json' with { type: 'json' };
import relics from '../../assets/sprites/relics.json' with { type: 'json' };
import skills from '../../assets/sprites/skills.json' with { type: 'json' };
import { at, remember, times } from '../core/lists';
import { CLEAR, type Drawing, type Picture, PICTURE_LIMITS } from '../core/picture';
import { noSuch } from '../core/problems';
import { quoted } from '../text/words';
import { idFrom } from './values';

/** Gives the bytes of a PNG beside the file that names it, or throws the reason. */
export type ReadPng = (name: string) => Uint8Array;

/** `row` counts from 0, in a picture of letters. */
type PictureReading = { readonly picture: Picture } | { readonly mistake: string; readonly row?: number };

interface PictureSize {
  readonly width: number;
  readonly height: number;
}

const LETTERING = ['logo', 'victory', 'defeat'];
const OURS = [monsters, bosses, creatures, heroes, props, relics, skills]
  .flatMap((sheet) => Object.keys(sheet))
  .filter((name) => !LETTERING.includes(name));
const COLOURS = new Map(Object.entries(palette).map(([letter, hex]) => [letter, parseInt(hex.slice(1), 16)]));
const FEWEST_ROWS = 3;

const decoded = new WeakMap<Uint8Array, Drawing>();

/** Rows of palette letters, the name of a PNG, or the name of one of ours. Only a monster may be as large as a boss. */
export function readPicture(typed: string, readPng?: ReadPng, isMonster: boolean = false): PictureReading {
  const frame = isMonster ? PICTURE_LIMITS.monster : PICTURE_LIMITS.other;
  const text = typed.trim();
  if (text === '') return { mistake: 'has no value' };
  if (text.includes('\n')) return fromLetters(typed.trimEnd().split(/\r?\n/), frame);
  if (/\.png$/i.test(text))
    return readPng ? fromPng(text, readPng, frame) : { mistake: 'there is no folder to read a PNG from' };
  if (OURS.includes(idFrom(text))) return { picture: idFrom(text) };
  // A table's cell, or YAML without its "|", has the rows on one line.
  const rows = text.split(/[\s/]+/);
  if (rows.length >= FEWEST_ROWS && rows.every(({ length }) => length === rows[0]?.length)) {
    const read = fromLetters(rows, frame);
    return 'mistake' in read ? { mistake: read.mistake } : read;
  }
  return {
    mistake: /\.\w{2,4}$/.test(text)
      ? `${quoted(text)} is not a PNG, and no other file is read`
      : noSuch('picture of ours', text, OURS),
  };
}

function fromLetters(lines: readonly string[], frame: PictureSize): PictureReading {
  const rows = lines.map((line) => line.trimEnd());
  const size = `a picture is at most ${frame.width} letters wide and ${frame.height} rows high`;
  if (rows.length > frame.height) return { mistake: `has ${rows.length} rows, and ${size}` };
  for (const [row, letters] of rows.entries()) {
    if (letters.length > frame.width)
      return { row, mistake: `this row has ${letters.length} letters, and ${size}` };
    const stray = [...letters].find((letter) => !COLOURS.has(letter) && !'. '.includes(letter));
    if (stray)
      return {
        row,
        mistake: `${quoted(stray)} is no colour; a dot is clear, and the colours are ${[...COLOURS.keys()].join('')}`,
      };
  }
  const width = Math.max(...rows.map(({ length }) => length));
  return unlessBlank(rows.map((row) => times(width, (x) => COLOURS.get(row.charAt(x)) ?? CLEAR)));
}

function unlessBlank(picture: Drawing): PictureReading {
  return picture.flat().some((colour) => colour !== CLEAR) ? { picture } : { mistake: 'all of it is clear' };
}

function fromPng(name: string, readPng: ReadPng, frame: PictureSize): PictureReading {
  try {
    const bytes = readPng(name);
    return unlessBlank(
      fitted(
        remember(decoded, bytes, () => trimmed(pixelsOf(decodeSmall(bytes)))),
        frame,
      ),
    );
  } catch (error) {
    return { mistake: `${quoted(name)}: ${(error as Error).message}` };
  }
}

/** The size is read before anything is unpacked. The decoder would obey a second header, so there must be just one. */
function decodeSmall(bytes: Uint8Array): DecodedPng {
  if (!hasPngSignature(bytes)) throw new Error('this is not a PNG, whatever its name');
  const [file, most] = [Buffer.from(bytes), PICTURE_LIMITS.pngSide];
  const damaged = new Error('this PNG is damaged');
  if (file.length < 24 || file.lastIndexOf('IHDR') !== 12) throw damaged;
  const [width, height] = [file.readUint32BE(16), file.readUint32BE(20)];
  if (width > most || height > most)
    throw new Error(`it is ${width} by ${height} pixels, past the limit of ${most} by ${most}`);
  try {
    return decode(bytes);
  } catch {
    throw damaged;
  }
}

function pixelsOf(png: DecodedPng): Drawing {
  const { width, height, palette, transparency } = png;
  const [data, channels, depth] = palette
    ? [convertIndexedToRgb(png), at(palette, 0).length, 8]
    : [png.data, png.channels, png.depth];
  const full = 2 ** depth - 1;
  const sample = (x: number, y: number, channel: number): number => {
    if (depth >= 8) return at(data, (y * width + x) * channels + channel);
    const byte = at(data, y * Math.ceil((width * depth) / 8) + ((x * depth) >> 3));
    return (byte >> (8 - depth - ((x * depth) % 8))) & full;
  };
  const colourAt = (x: number, y: number): number => {
    const samples = times(channels, (channel) => sample(x, y, channel));
    const isClear =
      channels % 2 === 0
        ? at(samples, channels - 1) < full / 2
        : samples.every((value, channel) => value === transparency?.[channel]);
    const [red = 0, green = red, blue = red] = samples
      .slice(0, channels < 3 ? 1 : 3)
      .map((value) => Math.round((value * 255) / full));
    return isClear ? CLEAR : (red << 16) | (green << 8) | blue;
  };
  return times(height, (y) => times(width, (x) => colourAt(x, y)));
}

/** Without its clear margins, if it is too large with them. */
function trimmed(pixels: Drawing): Drawing {
  const { width, height } = PICTURE_LIMITS.other;
  if (pixels.length <= height && at(pixels, 0).length <= width) return pixels;
  const isDrawn = (colour: number): boolean => colour !== CLEAR;
  const hasInk = (row: readonly number[]): boolean => row.some(isDrawn);
  const inked = pixels.filter(hasInk);
  const left = Math.min(...inked.map((row) => row.findIndex(isDrawn)));
  const right = Math.max(...inked.map((row) => row.findLastIndex(isDrawn)));
  return pixels
    .slice(pixels.findIndex(hasInk), pixels.findLastIndex(hasInk) + 1)
    .map((row) => row.slice(left, right + 1));
}

/** Shrinks by taking single pixels, which keeps the edges of pixel art sharp. */
function fitted(pixels: Drawing, frame: PictureSize): Drawing {
  const [width, height] = [pixels[0]?.length ?? 0, pixels.length];
  const step = Math.max(1, width / frame.width, height / frame.height);
  const picks = (length: number): number[] => {
    const count = Math.min(length, Math.max(1, Math.round(length / step)));
    return times(count, (index) => Math.floor(((index + 0.5) * length) / count));
  };
  return picks(height).map((y) => picks(width).map((x) => at(at(pixels, y), x)));
}
