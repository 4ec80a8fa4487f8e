import { InputError } from '../core/input-error';
import { capitalised, quoted } from '../text/words';
import { LINE_BREAK } from './records';

export type Warn = (warning: string) => void;

export interface Finding {
  readonly line: number;
  readonly text: string;
}

const MOST_TOLD = 20;

/** Gathers what is wrong or doubtful in one file, so that all of it is told in one go. */
export class Findings {
  private readonly mistakes: Finding[] = [];
  private readonly warnings: Finding[] = [];

  constructor(private readonly file: string) {}

  /** Once there are more mistakes than are told, looking for others is wasted time. */
  get isFull(): boolean {
    return this.mistakes.length > MOST_TOLD;
  }

  refuse(line: number, text: string): void {
    this.mistakes.push({ line, text });
  }

  warn(line: number, text: string): void {
    this.warnings.push({ line, text });
  }

  /** What `read` gives, or undefined once its mistakes are noted. */
  attempt<T>(line: number, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const cause of error.causes) this.refuse(line, cause);
      return undefined;
    }
  }

  /** Gives the warnings, and throws if there was a mistake. */
  report(warn: Warn): void {
    for (const warning of this.told(this.warnings, 'warnings')) warn(warning);
    if (this.mistakes.length > 0) throw new InputError(...this.told(this.mistakes, 'mistakes'));
  }

  private told(findings: readonly Finding[], kind: string): string[] {
    const lines = findings
      .toSorted((one, other) => one.line - other.line)
      .slice(0, MOST_TOLD)
      .map(({ line, text }) => `${this.file}, line ${line}: ${text}`);
    if (findings.length <= MOST_TOLD) return lines;
    return [...lines, `${this.file}: there are more ${kind} than these ${MOST_TOLD}`];
  }
}

/** Reads every one of the files, whatever is wrong with the others, and then throws all their mistakes together. */
export function readEach<File>(files: readonly File[], read: (file: File) => void): void {
  const mistakes: string[] = [];
  for (const file of files) {
    try {
      read(file);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      mistakes.push(...error.causes);
    }
  }
  if (mistakes.length > 0) throw new InputError(...mistakes);
}

/** Nothing in a file says which of the old encodings it is in, so the first word that depends on it is shown. */
export function doubtsOfEncoding(text: string, encoding: string): Finding[] {
  const lines = /^utf/i.test(encoding) ? [] : text.split(LINE_BREAK);
  const index = lines.findIndex((line) => /\P{ASCII}/u.test(line));
  const word = lines[index]?.split(/[ \t,;|"]/).find((each) => /\P{ASCII}/u.test(each));
  if (!word) return [];
  const doubt = `the file is not UTF-8, so ${capitalised(encoding)} is assumed; if ${quoted(word)} is wrong, save the file as UTF-8`;
  return [{ line: index + 1, text: doubt }];
}
