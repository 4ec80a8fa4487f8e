import { InputError } from '../core/input-error';
import { DataError } from '../core/problems';
import { parsed } from '../core/schemas';
import type { End, Game, ParsedRecord, Reader } from '../games/game';
import { gameOf } from '../games/index';
import { nextCheck, type RunHeader } from './format';
import { damagedLine, lineSchema, parseHeader, parseLine, refuseIfNewer } from './header';
import type { FileLine } from './read-file';

/** A place between two lines of a run file, with all that it takes to read on from there. */
export interface FilePosition {
  /** How many lines and bytes come before this place. */
  readonly line: number;
  readonly offset: number;
  readonly lacksLineEnd: boolean;
  readonly version: number;
  readonly check: number;
  readonly entry?: ParsedRecord;
  readonly end?: End;
  readonly isAssisted?: boolean;
  /** The line before this place only marks a hint, and `entry` is still that of the move before. */
  readonly isHint?: boolean;
}

const FIRST_CHECKED_VERSION = 2;

/** Reads a run file's records, one at a time, and blames whatever goes wrong on its line. */
export class RunFileReader {
  private constructor(
    readonly file: string,
    readonly header: RunHeader,
    readonly game: Game,
    private readonly reader: Reader,
    /** The place just after the header. */
    readonly start: FilePosition,
  ) {}

  /** Reads the header, which is the first of the lines. */
  static async open(file: string, lines: Iterator<FileLine, void>): Promise<RunFileReader> {
    const first = lines.next().value ?? { text: '', bytes: 0, isEnded: false };
    const header = parseHeader(file, first.text);
    const { version } = header;
    const game = gameOf(header);
    if (!game)
      throw new InputError(
        `${file}: this version does not know this kind of game; update crawlbrawl to open it`,
      );
    const nothing = { line: 0, offset: 0, lacksLineEnd: false, version, check: 0 };
    const start = onLine(file, 1, () => positionAfter(file, nothing, first, JSON.parse(first.text)));
    return new RunFileReader(file, header, game, await game.reader(), start);
  }

  /** The cursor after each record. A torn last line is passed over. */
  *records(
    lines: Iterable<FileLine>,
    from: FilePosition,
  ): Generator<FilePosition & { readonly entry: ParsedRecord }> {
    let cursor = from;
    for (const line of lines) {
      const data = line.text === '' ? undefined : parseLine(line.text);
      if (data === undefined && (line.text === '' || !line.isEnded)) {
        cursor = { ...cursor, line: cursor.line + 1, offset: cursor.offset + line.bytes };
        continue;
      }
      yield (cursor = onLine(this.file, cursor.line + 1, () => {
        const next = positionAfter(this.file, cursor, line, data);
        const { entry, version } = cursor;
        if (next.isHint && entry) return { ...next, entry, version };
        return {
          ...next,
          isHint: false,
          entry: this.reader.read(data, next.version, cursor.entry, this.header),
        };
      }));
    }
  }

  /** Only a game that goes on needs the rules, so a replay does without this check. */
  checkPlayable({ entry, line }: Pick<FilePosition, 'entry' | 'line'>): void {
    if (entry) onLine(this.file, line, () => this.reader.checkPlayable?.(entry.moment.frame));
  }

  cutShort(): InputError {
    return new InputError(`${this.file}: the file ends before the game's start`);
  }
}

function positionAfter(
  file: string,
  cursor: FilePosition,
  { text, bytes, isEnded }: FileLine,
  data: unknown,
): FilePosition {
  if (data === undefined) throw new DataError([{ path: [], cause: 'it is not JSON' }]);
  const { version = cursor.version, check: stored, end, assisted, hint } = parsed(lineSchema, data);
  refuseIfNewer(file, version);
  const check = nextCheck(cursor.check, text);
  if (stored !== (version < FIRST_CHECKED_VERSION ? undefined : check))
    throw new InputError(
      `${file}, line ${cursor.line + 1}: this record is damaged, or lines before it were lost or added; the file was left as it is`,
    );
  return {
    line: cursor.line + 1,
    offset: cursor.offset + bytes,
    lacksLineEnd: !isEnded,
    version,
    check,
    end,
    isAssisted: assisted || cursor.isAssisted,
    isHint: hint,
  };
}

function onLine<Result>(file: string, line: number, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw damagedLine(file, line, 'this record', error);
  }
}
