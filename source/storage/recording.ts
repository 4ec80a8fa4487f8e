import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import { at, lastOf, remember, times } from '../core/lists';
import { type Frame, joined, type Moment } from '../core/moment';
import { partyAtMuster } from '../games/dungeon/game';
import type { End, Game } from '../games/game';
import type { RunHeader } from './format';
import { chunksOf, linesIn, readUpTo } from './read-file';
import type { Run } from './run';
import { type FilePosition, RunFileReader } from './run-file';
import { hearSignals, isTimeToListen } from './signals';

/** A stored game, rebuilt from its records without running any rule. A recording holds at least the start. */
export interface Recording<Shown extends Frame = Frame, Event = unknown> {
  readonly game: Game<Shown, Event>;
  readonly header: RunHeader;
  readonly length: number;
  readonly end: End | undefined;
  readonly isAssisted: boolean;
  readonly momentAt: (index: number) => Moment<Shown, Event>;
  /** Refuses a moment that can be shown, but that the rules could not go on from. */
  checkPlayable?(index: number): void;
}

export interface StoredRecording extends Recording {
  /** The run file. */
  readonly bytes: Buffer;
}

export function isStored(recording: Recording): recording is StoredRecording {
  return 'bytes' in recording;
}

const PAGE = 250;
const PAGES_KEPT = 12;

/** Checks the whole file first. Only some pages of a long game are kept; the others are read again on demand. */
export async function readRecording(
  file: string,
  bytes = readUpTo(file, LIMITS.runFileBytes),
): Promise<StoredRecording> {
  const lines = linesIn([bytes]);
  const runFile = await RunFileReader.open(file, lines);
  const bookmarks: FilePosition[] = [];
  const pages = new Map<number, Moment[]>();
  let last = runFile.start;
  let [length, isAssisted] = [0, false];
  for (const cursor of runFile.records(lines, last)) {
    isAssisted = cursor.isAssisted === true;
    if (cursor.isHint) continue;
    if (length++ % PAGE === 0) bookmarks.push(last);
    if (bookmarks.length <= PAGES_KEPT)
      remember(pages, bookmarks.length - 1, () => []).push(cursor.entry.moment);
    last = cursor;
    if (isTimeToListen()) await hearSignals();
  }
  if (length === 0) throw runFile.cutShort();

  const readPage = (page: number): Moment[] => {
    const [from, next] = [at(bookmarks, page), bookmarks[page + 1]];
    if (pages.size >= PAGES_KEPT) pages.delete(at([...pages.keys()], 0));
    const records = runFile.records(linesIn([bytes.subarray(from.offset, next?.offset)]), from);
    return [...records].flatMap(({ entry, isHint }) => (isHint ? [] : entry.moment));
  };
  const momentAt = (index: number): Moment => {
    const page = Math.floor(index / PAGE);
    return at(
      remember(pages, page, () => readPage(page)),
      index % PAGE,
    );
  };
  const checkPlayable = (index: number): void =>
    runFile.checkPlayable({ entry: { moment: momentAt(index) }, line: index + 2 });
  const game = runFile.game.withContentOf?.(momentAt(0).frame) ?? runFile.game;
  return { game, header: runFile.header, length, end: last.end, isAssisted, momentAt, checkPlayable, bytes };
}

export function lastFrame({ momentAt, length }: Recording): Frame {
  return momentAt(length - 1).frame;
}

export function momentsOf(recording: Recording): Moment[] {
  return times(recording.length, (index) => recording.momentAt(index));
}

/** The classes with which a campaign set out, in their order: none if it has not yet, and undefined if that is not known. */
export function startingParty({ header, length, momentAt }: Recording): readonly string[] | undefined {
  let party = header.party;
  for (let index = 0; index < length; index++) {
    const mustered = partyAtMuster(momentAt(index).frame);
    if (!mustered) return party;
    party = mustered;
  }
  return [];
}

/** For a game that has no file: as far as it was played since it was opened. */
export function recordingOf({ game, header, opening, commands, moment, isAssisted }: Run): Recording {
  const moments = [opening];
  for (const command of commands) moments.push(game.play(lastOf(moments).frame, command));
  return {
    game,
    header,
    length: moments.length,
    end: game.end(moment.frame),
    isAssisted,
    momentAt: (index) => at(moments, index),
  };
}

/** As they were printed in play: each command together with the moves that the game then made by itself. */
export function* turnsOf(
  recording: Recording,
): Generator<{ turn: Moment; isFirst: boolean; isLast: boolean }> {
  const { game, length } = recording;
  for (let first = 0, next = 0; first < length; first = next) {
    const moments: Moment[] = [];
    do moments.push(recording.momentAt(next++));
    while (next < length && game.playsItself?.(recording.momentAt(next - 1).frame));
    yield { turn: joined(moments), isFirst: first === 0, isLast: next === length };
  }
}

/** The frame in which a stored game set out, with its party chosen; undefined if it can't be read. */
export async function readFirstFrame(file: string): Promise<Frame | undefined> {
  try {
    const lines = linesIn(chunksOf(file, LIMITS.runFileBytes));
    const runFile = await RunFileReader.open(file, lines);
    for (const { entry } of runFile.records(lines, runFile.start))
      if (!partyAtMuster(entry.moment.frame)) return entry.moment.frame;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return undefined;
}
