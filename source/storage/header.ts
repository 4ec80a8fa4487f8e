import * as z from 'zod/mini';
import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import { DataError, describeProblem } from '../core/problems';
import { count, exactly, parsed, seed, shortText, wholeFrom } from '../core/schemas';
import { RESULT_FILTERS, RESULTS, VERSION } from '../games/game';
import { FORMAT, type RunHeader } from './format';

const PROBLEMS_SHOWN = 50;

const time = wholeFrom(0, Date.UTC(9999, 0));
const side = wholeFrom(LIMITS.smallestBoard, LIMITS.largestBoard);

const headerSchema = exactly<RunHeader>()(
  z.object({
    format: z.literal(FORMAT),
    version: wholeFrom(1),
    game: shortText,
    rules: z.optional(shortText),
    name: z.optional(shortText),
    size: z.optional(z.object({ width: side, height: side })),
    seed,
    difficulty: z.optional(count),
    edition: z.optional(count),
    bot: z.optional(shortText),
    challenge: z.optional(
      z.object({
        result: z.enum(RESULT_FILTERS),
        score: z.nullable(count),
        assisted: z.optional(z.boolean()),
      }),
    ),
    party: z.optional(z.array(shortText)),
    teams: z.optional(z.array(shortText)),
    at: time,
  }),
);

/** What a line may have, whatever the game. Only a finished game's last has `end`, so that listing reads no more. */
export const lineSchema = z.object({
  at: time,
  version: z.optional(wholeFrom(1)),
  end: z.optional(z.object({ result: z.enum(RESULTS), score: z.int(), winner: z.optional(shortText) })),
  /** On every line from the first hint on, and on all of a run that was played on from another. */
  assisted: z.optional(z.boolean()),
  /** A line that holds no move, and only marks the first hint. */
  hint: z.optional(z.boolean()),
  check: z.optional(count),
});

export function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

export function parseHeader(file: string, line: string): RunHeader {
  const data = parseLine(line.trim()) as Partial<RunHeader> | null | undefined;
  if (data?.format !== FORMAT)
    throw new InputError(`${file}, line 1: this is not a crawlbrawl run, or its header is damaged`);
  refuseIfNewer(file, data.version);
  try {
    return parsed(headerSchema, data);
  } catch (error) {
    throw damagedLine(file, 1, 'the header', error);
  }
}

/** The refusal of a line, with the place and the cause of each problem that the error knows of. */
export function damagedLine(file: string, line: number, part: string, error: unknown): InputError {
  const [place, problems] = [`${file}, line ${line}`, error instanceof DataError ? error.problems : []];
  const shown = problems.slice(0, PROBLEMS_SHOWN).map(describeProblem);
  const first = [`${place}: ${part} is damaged`, ...shown.slice(0, 1)].join(': ');
  return new InputError(
    `${first}; the file was left as it is`,
    ...shown.slice(1).map((problem) => `${place}: ${problem}`),
    ...(problems.length > shown.length ? [`${place}: and ${problems.length - shown.length} more`] : []),
  );
}

export function refuseIfNewer(file: string, version: unknown): void {
  if (typeof version === 'number' && version > VERSION)
    throw new InputError(
      `${file}: this run is from a newer version (format ${version}); update crawlbrawl to open it`,
    );
}
