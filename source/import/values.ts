import { type Player, PLAYER_KINDS } from '../arena/draft/series';
import { PLAYOFF_SIZES } from '../arena/playoff';
import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import type { Size } from '../dungeon/level';
import { listed, quoted, withCommas } from '../text/words';

export function isLongerThan(text: string, limit: number): boolean {
  return text.length > limit && (text.length > 2 * limit || [...text].length > limit);
}

function withinLength(text: string, limit: number, what: string): string {
  if (isLongerThan(text, limit))
    throw new InputError(`${what} is longer than the limit of ${withCommas(limit)} characters`);
  return text;
}

/** A word as it is compared: without case, spaces, hyphens or underscores. */
export function simplified(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\u2010-\u2015\u200b-]+/g, '');
}

export function parseSeed(text: string): string {
  return withinLength(text, LIMITS.seedLength, 'the seed');
}

export function parseName(text: string): string {
  return withinLength(text.trim(), LIMITS.nameLength, 'the name');
}

/** The number that a cell holds, or NaN. Spreadsheets also write a whole number as 2.0, 2,00 or 2E+00. */
export function numberIn(text: string): number {
  const number = text.normalize('NFKC').trim();
  return /^\+?\d+([.,]\d{1,2})?(e[+-]?\d+)?$/i.test(number) ? Number(number.replace(',', '.')) : NaN;
}

export function parseWhole(text: string, lowest: number, highest: number, what: string): number {
  const value = numberIn(text);
  if (Number.isInteger(value) && value >= lowest && value <= highest) return value;
  throw new InputError(
    `${what} must be a whole number from ${lowest} to ${withCommas(highest)}, not ${quoted(text)}`,
  );
}

export function parsePlayoff(text: string, what: string): number {
  const size = PLAYOFF_SIZES.find((each) => each === numberIn(text));
  if (!size)
    throw new InputError(`${what} must be ${listed(PLAYOFF_SIZES.map(String), 'or')}, not ${quoted(text)}`);
  return size;
}

const { smallestBoard: least, largestBoard: most } = LIMITS;

export const SIZE_RANGE = `${least}x${least} to ${most}x${most}`;

export function parseSize(text: string): Size {
  const [width = NaN, height = NaN] = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(text.trim())?.slice(1).map(Number) ?? [];
  if ([width, height].every((side) => side >= least && side <= most)) return { width, height };
  throw new InputError(`the size must be WxH, from ${SIZE_RANGE}, not ${quoted(text)}`);
}

/** Says where a mistake was made, in front of what it was. */
export function locating<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(...error.causes.map((cause) => `${place}: ${cause}`));
  }
}

/** Reads a player such as `hard` or `human:Ada`. The name may be left blank. */
export function parsePlayer(text: string): Player {
  const [word = '', ...name] = text.split(':');
  const kind = PLAYER_KINDS.find((each) => each === word.trim().toLowerCase());
  if (!kind)
    throw new InputError(
      `a player is ${listed(PLAYER_KINDS, 'or')}, with a name if you like ("human:Ada"), not ${quoted(text)}`,
    );
  return { kind, name: parseName(name.join(':')) };
}

/** `Sewer King` and `sewer_king` are both `sewer-king`. */
export function idFrom(text: string): string {
  return text
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
}
