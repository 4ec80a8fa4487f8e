import { reasonFor } from '../core/faults';
import { InputError } from '../core/input-error';
import { isMod } from '../games/campaign/game';
import { editionOf, type End, type RESULT_FILTERS } from '../games/game';
import { gameOf, MODS } from '../games/index';
import type { OpenFile } from '../host/host';
import { files } from '../host/index';
import { seedKey } from './fame';
import { filesIn, RUN_EXTENSION, runsFolder } from './folder';
import type { RunHeader } from './format';
import { lineSchema, parseHeader, parseLine } from './header';

export interface StoredGame
  extends
    Pick<RunHeader, 'game' | 'rules' | 'name' | 'seed' | 'size' | 'difficulty' | 'edition' | 'bot' | 'teams'>,
    Pick<End, 'winner'> {
  readonly file: string;
  readonly result: End['result'] | 'unfinished';
  readonly score: number | null;
  readonly assisted: boolean;
  /** When it was last played. */
  readonly at: number;
  readonly startedAt: number;
  /** 1 for the first stored game of its kind with this seed, 2 for the next, and so on. */
  readonly attempt: number;
}

export type Summary = Omit<StoredGame, 'attempt'>;

export interface History {
  /** The newest first. */
  readonly games: readonly StoredGame[];
  /** A message for each file that could not be listed. */
  readonly problems: readonly string[];
}

/** Holds nearly every header and last record. */
const window = Buffer.allocUnsafe(8192);
/** In bytes, with the longest seed and team names that the limits allow. */
const LONGEST_HEADER = 32_768;

/** Reads only the first and the last line of each file. */
export function readHistory(): History {
  const { summaries, problems } = readAll(() => true);
  const tries = new Map<string, number>();
  const games = summaries
    .sort((one, other) => one.startedAt - other.startedAt)
    .map((summary) => {
      const key = seedKey(summary);
      const attempt = (tries.get(key) ?? 0) + 1;
      tries.set(key, attempt);
      return Object.assign(summary, { attempt });
    });
  return { games: games.reverse().sort((one, other) => other.at - one.at), problems };
}

/** Of a finished game it reads only the last line, because the main menu waits for this. */
export function newestUnfinished(): Summary | undefined {
  const { summaries } = readAll((last) => !(last instanceof Object && 'end' in last));
  return summaries.reverse().sort((one, other) => other.at - one.at)[0];
}

/** The file of the game that was played last, for a command that was given none. */
export function newestFile(command: string): string {
  const [newest] = readHistory().games;
  if (!newest) throw new InputError(`there is no stored game to ${command}`);
  return newest.file;
}

export function hasStoredGames(): boolean {
  return runFiles().length > 0;
}

/** Which games a list shows. Bots' games are left out unless they are asked for. */
export interface HistoryFilter {
  /** The `id` of one of `GAME_FILTERS`. */
  readonly game?: string;
  readonly result?: (typeof RESULT_FILTERS)[number];
  readonly bots?: boolean;
}

export function passesFilter(stored: Summary, { game, result, bots = false }: HistoryFilter): boolean {
  const id = isMod(stored.rules) ? MODS.id : (stored.rules ?? stored.game);
  return (
    (game ?? id) === id && (result ?? stored.result) === stored.result && (bots || stored.bot === undefined)
  );
}

function readAll(isWanted: (last: unknown) => boolean): {
  summaries: Summary[];
  problems: string[];
} {
  const summaries: Summary[] = [];
  const problems: string[] = [];
  for (const file of runFiles((fault) => problems.push(fault))) {
    let open: OpenFile | undefined;
    try {
      const last = lastRecord((open = files.open(file)));
      if (isWanted(last)) summaries.push(summarise(file, firstLine(open), last));
    } catch (error) {
      problems.push(error instanceof InputError ? error.message : `${file}: ${reasonFor(error)}`);
    } finally {
      open?.close();
    }
  }
  return { summaries, problems };
}

function runFiles(onFault?: (fault: string) => void): string[] {
  return filesIn(runsFolder(), (name) => name.endsWith(RUN_EXTENSION), onFault);
}

function summarise(file: string, first: string, last: unknown): Summary {
  const header = parseHeader(file, first);
  const { game, rules, name, seed, size, difficulty, bot, teams, at: startedAt } = header;
  const stamped = lineSchema.safeParse(last);
  if (!stamped.success) throw new InputError(`${file}: the last record is damaged`);
  const { at, end, assisted = false } = stamped.data;
  const [winner, result, score] = [end?.winner, end?.result ?? 'unfinished', end?.score ?? null] as const;
  return {
    file,
    game,
    rules,
    name,
    seed,
    size,
    difficulty,
    edition: editionOf(gameOf(header), header),
    bot,
    teams,
    winner,
    result,
    score,
    assisted,
    at,
    startedAt,
  };
}

function firstLine(file: OpenFile): string {
  for (let buffer = window; ; buffer = Buffer.allocUnsafe(LONGEST_HEADER)) {
    const start = buffer.subarray(0, file.read(buffer, 0));
    const end = start.indexOf(10);
    if (end >= 0 || buffer !== window) return start.toString('utf8', 0, end < 0 ? undefined : end);
  }
}

/** Skips a torn last line, as every reader does. */
function lastRecord(file: OpenFile): unknown {
  for (let buffer = window; ; buffer = Buffer.allocUnsafe(buffer.length * 8)) {
    const from = Math.max(0, file.size - buffer.length);
    const tail = buffer.subarray(0, file.read(buffer, from));
    const torn = tail.lastIndexOf(10) + 1;
    const unended = torn < tail.length ? parseLine(tail.toString('utf8', torn)) : undefined;
    if (unended !== undefined) return unended;
    let end = torn;
    while (end > 0 && (tail[end - 1] ?? 0) <= 32) end--;
    const start = end > 0 ? tail.lastIndexOf(10, end - 1) + 1 : 0;
    if (start > 0 || from === 0) return parseLine(tail.toString('utf8', start, end));
  }
}
