import crc from 'crc-32';
import type { Setup } from '../games/game';

export const FORMAT = 'crawlbrawl-run';

export interface RunHeader extends Setup {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly game: string;
  readonly rules?: string;
  /** What a mod calls itself. */
  readonly name?: string;
  /** Only where a run was played on from another, whose muster it lacks: the classes that set out. */
  readonly party?: readonly string[];
  readonly teams?: readonly string[];
  readonly at: number;
}

const CHECK = ',"check":';

/**
 * The check after one more line: a CRC-32 of the line up to its own check, which starts from the check of the line
 * before. So a line that is altered, lost or doubled shows.
 */
export function nextCheck(check: number, line: string): number {
  const end = line.lastIndexOf(CHECK);
  return crc.str(end < 0 ? line : line.slice(0, end), check) >>> 0;
}

/** A record's JSON as a line with its check. */
export function withCheck(json: string, previous: number): { line: string; check: number } {
  const open = json.slice(0, -1);
  const check = crc.str(open, previous) >>> 0;
  return { line: `${open}${CHECK}${check}}\n`, check };
}
