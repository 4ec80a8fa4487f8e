import { WriteStream } from 'node:tty';
import type { Size } from '../../dungeon/level';
import type { Depth } from './colours';

/** What the terminal can show. */
export interface Capabilities {
  readonly depth: Depth;
  readonly unicode: boolean;
}

export function depthOf({ TERM, COLORTERM, TERM_PROGRAM, TMUX, ...env }: NodeJS.ProcessEnv): Depth {
  // Only what describes the terminal: Node would let CI, or tmux, overrule what the terminal says of itself.
  const terminal = { TERM, COLORTERM, TERM_PROGRAM, TERM_PROGRAM_VERSION: env.TERM_PROGRAM_VERSION };
  const wish = env.NO_COLOR ? { NO_COLOR: '1' } : { FORCE_COLOR: env.FORCE_COLOR };
  return WriteStream.prototype.getColorDepth({ ...terminal, ...wish, TMUX: !COLORTERM && TMUX }) as Depth;
}

/** A locale that names no encoding, such as en_IN, is taken for UTF-8. C, POSIX and the old @euro ones are not. */
export function supportsUnicode(env: NodeJS.ProcessEnv, platform: string): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return locale ? /utf-?8/i.test(locale) || !/^(C|POSIX)$|\.|@euro/.test(locale) : platform !== 'linux';
}

export const SMALLEST: Size = { width: 80, height: 24 };

export function isTooSmall({ width, height }: Size): boolean {
  return width < SMALLEST.width || height < SMALLEST.height;
}
