import { remembered } from '../../core/remembered';
import { colourCode, DEFAULT, indexed, REMEMBERED_COLOURS, rgb, type TerminalColour } from './colours';

/** How text looks. */
export interface Pen {
  readonly fore: TerminalColour;
  readonly back: TerminalColour;
  /** A bit for each SGR code from 1 to 9 that is on: bold is `1 << 1`. */
  readonly effects: number;
}

export const PLAIN: Pen = { fore: DEFAULT, back: DEFAULT, effects: 0 };

const EFFECT_CODES = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const BOLD_AND_DIM = (1 << 1) | (1 << 2);

/** Whether a space looks the same in any foreground. Underlined, inverse or struck out, it does not. */
export function hidesForeground({ effects }: Pen): boolean {
  return (effects & ~BOLD_AND_DIM) === 0;
}

/** The pen that SGR parameters such as "1;38;5;208" leave. */
export function penAfter(pen: Pen, parameters: string): Pen {
  let { fore, back, effects } = pen;
  const codes = parameters.split(';').map(Number);
  const next = (): number => codes.shift() ?? 0;
  const colour = (last: number): TerminalColour =>
    last < 8
      ? indexed(last)
      : last === 9
        ? DEFAULT
        : next() === 5
          ? indexed(next())
          : rgb(next(), next(), next());
  while (codes.length > 0) {
    const code = next();
    const [kind, last] = [Math.floor(code / 10), code % 10];
    if (code === 0) ({ fore, back, effects } = PLAIN);
    else if (kind === 0) effects |= 1 << code;
    else if (kind === 2) effects &= ~(code === 22 ? BOLD_AND_DIM : 1 << last);
    else if (kind === 3) fore = colour(last);
    else if (kind === 4) back = colour(last);
    else if (kind === 9) fore = indexed(8 + last);
    else if (kind === 10) back = indexed(8 + last);
    else throw new Error(`Style ${code} is not supported`);
  }
  return { fore, back, effects };
}

const effectCodes = remembered(
  (effects: number) => EFFECT_CODES.filter((code) => effects & (1 << code)).join(';'),
  Infinity,
);
const foreCodes = remembered((colour: TerminalColour) => colourCode(colour, 30), REMEMBERED_COLOURS);
const backCodes = remembered((colour: TerminalColour) => colourCode(colour, 40), REMEMBERED_COLOURS);

function joined(codes: string, more: string): string {
  return codes === '' ? more : `${codes};${more}`;
}

/** The escape sequence from one pen to another. It names only what differs. */
export function switchPen(from: Pen, to: Pen): string {
  const mustReset = (from.effects & ~to.effects) !== 0;
  const start = mustReset ? PLAIN : from;
  let codes = mustReset ? '0' : '';
  if (to.effects !== start.effects) codes = joined(codes, effectCodes(to.effects & ~start.effects));
  if (to.fore !== start.fore) codes = joined(codes, foreCodes(to.fore));
  if (to.back !== start.back) codes = joined(codes, backCodes(to.back));
  const isPlain = to.effects === 0 && to.fore === DEFAULT && to.back === DEFAULT;
  return codes && (isPlain ? '\x1b[m' : `\x1b[${codes}m`);
}
