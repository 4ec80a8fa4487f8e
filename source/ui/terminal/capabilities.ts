import type { Size } from '../../dungeon/level';
import type { Terminal } from '../../host/host';
import type { Settings } from '../../storage/settings';
import type { Depth } from './colours';

/** What the terminal can show. */
export interface Capabilities {
  readonly depth: Depth;
  /** Whether borders, bars and half blocks can be drawn. */
  readonly unicode: boolean;
  /** Whether names keep their letters even where those signs turn into ASCII. */
  readonly keepsLetters?: boolean;
}

const FORCED_DEPTHS = new Map<string, Depth>(
  Object.entries({ 0: 1, false: 1, 1: 4, true: 4, 2: 8, 3: 24 } as const),
);
const CHOSEN_DEPTHS = { rgb: 24, 256: 8, 16: 4, none: 1 } as const;
const RGB_TERMS = /direct|truecolor|24bit|kitty|ghostty|alacritty|wezterm|^(foot|contour|rio)\b/;
const RGB_PROGRAMS = /^(iTerm\.app|vscode|WezTerm|ghostty|Hyper|HyperTerm|MacTerm|mintty)$/;
const COLOURLESS_TERMS = /^(dumb|unknown|vt52|)$|-m(ono)?$/;

/** Node's `getColorDepth` differs from version to version, and doesn't know several common terminals. */
export function depthOf(env: Terminal['env'], platform: string): Depth {
  const { TERM = '', COLORTERM = '', TERM_PROGRAM = '', FORCE_COLOR = '' } = env;
  if (env.NO_COLOR) return 1;
  const forced = FORCED_DEPTHS.get(FORCE_COLOR);
  if (forced) return forced;
  if (TERM === 'dumb') return 1;
  if (/^(truecolor|24bit)$/i.test(COLORTERM) || RGB_TERMS.test(TERM)) return 24;
  // Inside a multiplexer, these tell of the terminal in which it was started.
  const isNamed = RGB_PROGRAMS.test(TERM_PROGRAM) || env.WT_SESSION || platform === 'win32';
  if (isNamed && !/^(screen|tmux)/.test(TERM)) return 24;
  if (TERM.includes('256') || env.TMUX || TERM_PROGRAM === 'Apple_Terminal') return 8;
  return COLOURLESS_TERMS.test(TERM) && !COLORTERM ? 1 : 4;
}

/** A locale that names no encoding, such as en_IN, is taken for UTF-8. C, POSIX and the old @euro ones are not. */
export function supportsUnicode(env: Terminal['env'], platform: string): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return locale ? /utf-?8/i.test(locale) || !/^(C|POSIX)$|\.|@euro/.test(locale) : platform !== 'linux';
}

/** What the terminal says of itself, as far as the settings don't overrule it. */
export function capabilitiesOf(
  { colours, lettersOnly }: Pick<Settings, 'colours' | 'lettersOnly'>,
  env: Terminal['env'],
  platform: string,
): Capabilities {
  const isUtf8 = supportsUnicode(env, platform);
  return {
    depth: colours === 'automatic' ? depthOf(env, platform) : CHOSEN_DEPTHS[colours],
    unicode: isUtf8 && !lettersOnly,
    keepsLetters: isUtf8,
  };
}

export const SMALLEST: Size = { width: 80, height: 24 };

export function isTooSmall({ width, height }: Size): boolean {
  return width < SMALLEST.width || height < SMALLEST.height;
}
