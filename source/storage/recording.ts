import { LIMITS } from '../core/limits';
import { at, remember } from '../core/lists';
import type { Frame, Moment } from '../core/moment';
import type { End, Game } from '../games/game';
import type { RunHeader } from './format';
import { linesIn, readUpTo } from './read-file';
import { type FilePosition, RunFileReader } from './run-file';

/** A stored game, rebuilt from its records without running any rule. A recording holds at least the start. */
export interface Recording<Shown extends Frame = Frame, Event = unknown> {
  readonly game: Game<Shown, Event>;
  readonly header: RunHeader;
  readonly length: number;
  readonly end: End | undefined;
  momentAt(index: number): Moment<Shown, Event>;
}

const PAGE = 250;
const PAGES_KEPT = 12;

/** Checks the whole file first. Only some pages of a long game are kept; the others are read again on demand. */
export async function readRecording(file: string): Promise<Recording> {
  const bytes = readUpTo(file, LIMITS.runFileBytes);
  const lines = linesIn([bytes]);
  const runFile = await RunFileReader.open(file, lines);
  const bookmarks: FilePosition[] = [];
  const pages = new Map<number, Moment[]>();
  let last = runFile.start;
  let length = 0;
  for (const cursor of runFile.records(lines, last)) {
    if (length++ % PAGE === 0) bookmarks.push(last);
    if (bookmarks.length <= PAGES_KEPT)
      remember(pages, bookmarks.length - 1, () => []).push(cursor.entry.moment);
    last = cursor;
  }
  if (length === 0) throw runFile.cutShort();

  const readPage = (page: number): Moment[] => {
    const [from, next] = [at(bookmarks, page), bookmarks[page + 1]];
    if (pages.size >= PAGES_KEPT) pages.delete(at([...pages.keys()], 0));
    const records = runFile.records(linesIn([bytes.subarray(from.offset, next?.offset)]), from);
    return Array.from(records, ({ entry }) => entry.moment);
  };
  const momentAt = (index: number): Moment => {
    const page = Math.floor(index / PAGE);
    return at(
      remember(pages, page, () => readPage(page)),
      index % PAGE,
    );
  };
  return { game: runFile.game, header: runFile.header, length, end: last.end, momentAt };
}
