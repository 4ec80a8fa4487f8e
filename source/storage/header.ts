import * as z from 'zod/mini';
import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import { count, exactly, seed, shortText, wholeFrom } from '../core/schemas';
import { RESULTS, VERSION } from '../games/game';
import { FORMAT, type RunHeader } from './format';

const time = wholeFrom(0, Date.UTC(9999, 0));
const side = wholeFrom(LIMITS.smallestBoard, LIMITS.largestBoard);

const headerSchema = exactly<RunHeader>()(
  z.object({
    format: z.literal(FORMAT),
    version: wholeFrom(1),
    game: shortText,
    rules: z.optional(shortText),
    size: z.optional(z.object({ width: side, height: side })),
    seed,
    difficulty: z.optional(count),
    bot: z.optional(shortText),
    teams: z.optional(z.array(shortText)),
    at: time,
  }),
);

/** What a line may have, whatever the game. Only a finished game's last has `end`, so that listing reads no more. */
export const lineSchema = z.object({
  at: time,
  version: z.optional(wholeFrom(1)),
  end: z.optional(z.object({ result: z.enum(RESULTS), score: z.int(), winner: z.optional(shortText) })),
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
  const parsed = headerSchema.safeParse(data);
  if (!parsed.success) throw new InputError(`${file}, line 1: the header is damaged`);
  return parsed.data;
}

export function refuseIfNewer(file: string, version: unknown): void {
  if (typeof version === 'number' && version > VERSION)
    throw new InputError(
      `${file}: this run is from a newer version (format ${version}); update crawlbrawl to open it`,
    );
}
