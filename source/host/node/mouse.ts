import type { Key } from '../keys';

const BUTTONS: Readonly<Record<number, string>> = { 0: 'click', 64: 'wheel-up', 65: 'wheel-down' };
const MODIFIERS = 4 | 8 | 16;

/** The numbers in the body of a report in the SGR form. A release has none. */
function numbersOfPress(body: string): number[] {
  return /^(\d+);(\d+);(\d+)M$/.exec(body)?.slice(1).map(Number) ?? [];
}

function mouseKey([button = -1, x = 0, y = 0]: readonly number[]): Key | undefined {
  const name = BUTTONS[button & ~MODIFIERS];
  return name && x > 0 && y > 0 ? { name, point: { x: x - 1, y: y - 1 }, at: performance.now() } : undefined;
}

/** Node's key parser ends a mouse report after its first three bytes, so the rest is gathered here. */
export class MouseReport {
  private body = '';
  private isComplete = false;

  private constructor(
    /** A terminal that does not know the SGR form sends three bytes: each a number plus 32, or 0 if too large. */
    private readonly isOldForm: boolean,
    private readonly onKey: (key: Key) => void,
  ) {}

  static begunBy(sequence: string, onKey: (key: Key) => void): MouseReport | undefined {
    const start = sequence.slice(-3);
    return start === '\x1b[<' || start === '\x1b[M' ? new MouseReport(start.endsWith('M'), onKey) : undefined;
  }

  /** Takes the next byte, if it belongs to the report. */
  accepts(character: string): boolean {
    if (this.isComplete || !(this.isOldForm ? /^[\0 -\xff]$/ : /^[\d;Mm]$/).test(character)) return false;
    this.body += character;
    this.isComplete = this.isOldForm ? this.body.length === 3 : /m/i.test(character);
    if (this.isComplete) this.emit();
    return true;
  }

  private emit(): void {
    const key = mouseKey(
      this.isOldForm
        ? [...this.body].map((character) => character.charCodeAt(0) - 32)
        : numbersOfPress(this.body),
    );
    if (key) this.onKey(key);
  }
}
