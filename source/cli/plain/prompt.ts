import { InputError } from '../../core/input-error';
import { parseWhole } from '../../import/values';
import { nextLine } from '../input';
import { print } from '../output';
import { Leave, leaveAt, unlessBack } from './leave';
import { session } from './session';

interface Manner {
  /** What a blank line stands for. */
  readonly offer?: string;
  /** What `help` says before it repeats the question. */
  readonly help?: readonly string[];
  /** Any word could be the answer, so only a whole one in small letters is a command. */
  readonly isText?: boolean;
}

export const ALWAYS_THERE =
  'At any question: help says what can be typed, back goes one step back, menu to the main menu, and quit leaves.';

export function apologise({ causes }: InputError): void {
  print(causes.map((cause) => `Sorry: ${cause}${/[.?]$/.test(cause) ? '' : '.'}`));
}

/** Asks until `read` accepts the answer. */
export async function ask<T>(
  question: string,
  read: (answer: string) => T,
  { offer, help = [], isText = false }: Manner = {},
): Promise<T> {
  const blank = session.isScript && !isText ? undefined : offer;
  for (;;) {
    print([blank === undefined ? question : `${question} Blank for ${blank.replace(/\.$/, '')}.`]);
    const line = await nextLine();
    if (line === undefined) throw new Leave('quit');
    try {
      if (line instanceof InputError) throw line;
      const answer = line.trim();
      const word = !isText ? answer.toLowerCase() : answer.length > 1 ? answer : '';
      leaveAt(word);
      if (['help', 'h', '?'].includes(word)) print([...help, ALWAYS_THERE]);
      else return read(answer || (blank ?? ''));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      apologise(error);
    }
  }
}

export function askWhole(question: string, least: number, most: number, offer: number): Promise<number> {
  const read = (answer: string): number => parseWhole(answer, least, most, 'the answer');
  return ask(`${question} (${least} to ${most})`, read, { offer: String(offer) });
}

/** One of the words, or its first letter. A blank line is the last. */
export function askWord<const Word extends string>(question: string, words: readonly Word[]): Promise<Word> {
  const read = (answer: string): Word => {
    const word = words.findLast((each) => each.startsWith(answer.toLowerCase()));
    if (!word) throw new InputError(`the answer must be ${words.join(' or ')}`);
    return word;
  };
  return ask(question, read, { offer: words.at(-1) });
}

export async function confirm(question: string): Promise<boolean> {
  return (await askWord(`${question} (yes or no)`, ['yes', 'no'])) === 'yes';
}

/** Two questions in a row, so that `back` at the second asks the first again. */
export async function inTurn<First, Result extends object | string | number>(
  first: () => Promise<First>,
  second: (answer: First) => Promise<Result>,
): Promise<Result> {
  for (;;) {
    const answer = await first();
    const result = await unlessBack(() => second(answer));
    if (result !== undefined) return result;
  }
}
