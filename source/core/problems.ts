import { distance } from 'fastest-levenshtein';
import { best } from './lists';

/** The fields and the indexes that lead to a value. */
export type Path = readonly PropertyKey[];

/** What is wrong with one value in a file. */
export interface Problem {
  readonly path: Path;
  readonly cause: string;
  /** The value is only out of its range, so further checks can still read it. */
  readonly hasRightType?: boolean;
}

/** Thrown by a reader, for whoever knows the file and the line to report. */
export class DataError extends Error {
  constructor(readonly problems: readonly Problem[]) {
    super(problems.slice(0, MOST_HINTS).map(describeProblem).join('\n'));
  }

  static at(path: Path, cause: string): DataError {
    return new DataError([{ path, cause }]);
  }
}

const SHOWN_LENGTH = 40;
const MOST_LISTED = 30;
/** Finding the nearest word is slow, and a file can hold a million wrong ones. */
const MOST_HINTS = 200;

export function describeProblem({ path, cause }: Problem): string {
  const steps = path.map((step) =>
    typeof step === 'number' ? `[${step}]` : `.${String(step).slice(0, SHOWN_LENGTH)}`,
  );
  return path.length > 0 ? `${steps.join('').slice(1)}: ${cause}` : cause;
}

/** Points from a word that means nothing to the right one that is spelled most like it. */
export function nearestHint(word: string, right: readonly string[]): string {
  const typed = word.slice(0, SHOWN_LENGTH).toLowerCase();
  const lettersOf = (text: string): string => [...text].sort().join('');
  // Of words that are equally near, one with the same letters was meant: two of them were swapped.
  const gap = (each: string): number =>
    distance(typed, each) - Number(lettersOf(typed) === lettersOf(each)) / 2;
  return `the nearest is "${best(right, (each) => -gap(each.toLowerCase()))}"`;
}

/** Whether a word may be a slip for one of the right ones, and not another word altogether. */
export function isNearAny(word: string, right: readonly string[]): boolean {
  const typed = word.slice(0, SHOWN_LENGTH).toLowerCase();
  return right.some((each) => distance(typed, each.toLowerCase()) <= each.length / 2);
}

export function noSuch(noun: string, word: string, right: readonly string[]): string {
  const hint = right.length > 0 ? `; ${nearestHint(word, right)}` : '';
  const isListed = right.length > 1 && right.length <= MOST_LISTED && !isNearAny(word, right);
  return `there is no ${noun} "${word.slice(0, SHOWN_LENGTH)}"${hint}${isListed ? `, of ${right.join(', ')}` : ''}`;
}

/** Collects the problems of one value. */
export class ProblemList {
  readonly found: Problem[] = [];

  require(isRight: unknown, path: Path, cause: string): void {
    if (!isRight) this.found.push({ path, cause });
  }

  requireKnown(noun: string, known: ReadonlySet<string>, id: string, path: Path): void {
    if (known.has(id)) return;
    this.found.push({ path, cause: noSuch(noun, id, this.found.length < MOST_HINTS ? [...known] : []) });
  }

  requireAllKnown(noun: string, known: ReadonlySet<string>, ids: readonly string[], path: Path): void {
    ids.forEach((id, index) => known.has(id) || this.requireKnown(noun, known, id, [...path, index]));
  }

  /** Adds the word to those that are `taken`. */
  requireNew(taken: Set<string>, word: string, path: Path): void {
    this.require(!taken.has(word), path, `"${word}" is used twice`);
    taken.add(word);
  }

  requireDistinct(words: readonly string[], path: Path): void {
    const taken = new Set<string>();
    words.forEach((word, index) => this.requireNew(taken, word, [...path, index]));
  }
}
