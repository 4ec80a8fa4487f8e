// Challenge codes are stored data, so no number or list here may change. docs/formats.md describes the format.

import { base32crockford } from '@scure/base';
import crc from 'crc-32';
import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import { at, lastOf, times } from '../core/lists';
import type { Setup } from '../games/game';
import type { Challenge } from '../text/challenge';
import { quoted, withCommas } from '../text/words';
import { SYLLABLES } from './seeds';

/** What starts a dungeon again, and the result to beat. */
export interface CodedRun {
  readonly rules: (typeof RULES)[number];
  /** A campaign file has no edition, and this is then the start of its id. */
  readonly edition?: number;
  readonly difficulty?: number;
  readonly size?: Setup['size'];
  readonly seed: string;
  /** Places in the campaign's table of classes. None stands for its usual party. */
  readonly party: readonly number[];
  readonly challenge: Challenge;
}

const CODE_VERSION = 1;
const RULES = ['classic', 'descent', 'expedition', 'mod'] as const;
const OUTCOMES = ['won', 'lost', 'unfinished'] as const;
const CHECK_BYTES = 4;
const LAST_SIGN = 0x10ffff;
/** Enough for a code's length, which comes first: five bytes. */
const HEAD_LETTERS = 8;

interface SeedForm {
  /** Need only be right for a seed of this form. */
  numbersOf(seed: string): number[];
  /** Takes its numbers off the front of the list. */
  read(numbers: number[]): string;
}

const twoDigits = (number: number): string => String(number).padStart(2, '0');

/** The game's own seeds and the daily ones take less room than any text does. The first form that fits is used. */
const SEED_FORMS: readonly SeedForm[] = [
  {
    numbersOf(seed) {
      const [word = '', number] = seed.split('-');
      const first = SYLLABLES.findIndex((syllable) => word.startsWith(syllable));
      return [first, SYLLABLES.indexOf(word.slice(SYLLABLES[first]?.length)), Number(number)];
    },
    read(numbers) {
      const [first = 0, second = 0, number] = numbers.splice(0, 3);
      return `${SYLLABLES[first]}${SYLLABLES[second]}-${number}`;
    },
  },
  {
    numbersOf: (seed) => times(3, (part) => Number(seed.split('-')[part])),
    read: (numbers) => numbers.splice(0, 3).map(twoDigits).join('-'),
  },
  {
    numbersOf: (seed) => [[...seed].length, ...Array.from(seed, (sign) => sign.codePointAt(0) ?? 0)],
    read: (numbers) =>
      String.fromCodePoint(
        ...numbers.splice(0, numbers.shift()).map((point) => (point > LAST_SIGN ? refuseNewerCode() : point)),
      ),
  },
];

export function writeCode(run: CodedRun): string {
  const { rules, edition = 0, difficulty = 0, size, seed, party, challenge } = run;
  const form = SEED_FORMS.findIndex((each) => {
    const numbers = each.numbersOf(seed);
    const fits = numbers.every((number) => Number.isSafeInteger(number) && number >= 0);
    return fits && each.read(numbers) === seed;
  });
  const outcome = OUTCOMES.indexOf(challenge.result);
  const kind = RULES.indexOf(rules) + 4 * outcome + 16 * form + 64 * Number(challenge.assisted === true);
  const body = [
    CODE_VERSION,
    kind,
    ...(size ? [size.width, size.height] : [edition, difficulty]),
    Math.max(0, challenge.score ?? 0),
    ...at(SEED_FORMS, form).numbersOf(seed),
    ...party,
  ].flatMap(bytesOf);
  const bytes = [...bytesOf(body.length), ...body];
  return base32crockford.encode(Uint8Array.from([...bytes, ...checkOf(bytes)])).replace(/.{4}(?=.)/g, '$&-');
}

/** Seven bits to a byte, the lowest first. The eighth says that another byte follows. */
function bytesOf(number: number): number[] {
  return number < 128 ? [number] : [128 + (number % 128), ...bytesOf(Math.floor(number / 128))];
}

function numbersIn(bytes: Uint8Array): number[] {
  const numbers: number[] = [];
  let [number, worth] = [0, 1];
  for (const byte of bytes) {
    number += (byte % 128) * worth;
    worth *= 128;
    if (byte >= 128) continue;
    numbers.push(number);
    [number, worth] = [0, 1];
  }
  return numbers;
}

function checkOf(bytes: ArrayLike<number>): number[] {
  const check = crc.buf(Uint8Array.from(bytes));
  return times(CHECK_BYTES, (place) => (check >>> (8 * place)) & 0xff);
}

/** The last code in any text. All but letters and digits is passed over, so it may be wrapped or quoted. */
export function findCode(text: string): CodedRun | undefined {
  if (text.length > LIMITS.pastedCard)
    throw new InputError(`the text is longer than the limit of ${withCommas(LIMITS.pastedCard)} characters`);
  const words = text.normalize('NFKC').match(/[\p{L}\p{N}]+/gu) ?? [];
  const letters = words.join('');
  const gaps = [0];
  for (const { length } of words) gaps.push(lastOf(gaps) + length);
  for (const start of gaps.toReversed()) {
    const [length = 0] = numbersIn(decoded(letters.slice(start, start + HEAD_LETTERS)));
    const end = start + Math.ceil(((bytesOf(length).length + length + CHECK_BYTES) * 8) / 5);
    if (length === 0 || !gaps.includes(end)) continue;
    const bytes = decoded(letters.slice(start, end));
    if (checkOf(bytes.subarray(0, -CHECK_BYTES)).join() === bytes.subarray(-CHECK_BYTES).join())
      return runIn(numbersIn(bytes.subarray(-CHECK_BYTES - length, -CHECK_BYTES)));
  }
  return undefined;
}

/** Most of a pasted text is no code, and gives no bytes. */
function decoded(letters: string): Uint8Array {
  try {
    return base32crockford.decode(letters);
  } catch {
    return new Uint8Array();
  }
}

export function readCode(text: string): CodedRun {
  const run = findCode(text);
  if (run) return run;
  throw new InputError(
    /(\w{4}-\s*){2}|\w{16}/.test(text)
      ? 'this code is mistyped or cut short, since its checksum does not match; copy it again, whole'
      : `${quoted(text)} is not a challenge code, or is a mistyped one; a code is on the last line of a card`,
  );
}

/** A code with a right checksum was written by a release, so what it holds that is unknown here came later. */
export function refuseNewerCode(): never {
  throw new InputError('this code is from a newer version; update crawlbrawl to play it');
}

function runIn(numbers: number[]): CodedRun {
  const [version, kind = 0, first = 0, second = 0, score = NaN] = numbers.splice(0, 5);
  const [result, seedForm] = [OUTCOMES[(kind >> 2) % 4], SEED_FORMS[(kind >> 4) % 4]];
  if (version !== CODE_VERSION || kind >= 128 || !result || !seedForm || !Number.isSafeInteger(score))
    refuseNewerCode();
  const rules = at(RULES, kind % 4);
  return {
    rules,
    ...(rules === 'classic'
      ? { size: first > 0 ? { width: first, height: second } : undefined }
      : { edition: first || undefined, difficulty: second }),
    seed: seedForm.read(numbers),
    party: numbers,
    challenge: { result, score: result === 'unfinished' ? null : score, assisted: kind >= 64 || undefined },
  };
}
