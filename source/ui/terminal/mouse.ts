import type { Key } from './keyboard';

/** Presses and the wheel, but no movement, in the SGR form that has room for any column. */
export const MOUSE = { on: '\x1b[?1000h\x1b[?1006h', off: '\x1b[?1006l\x1b[?1000l' };

const BUTTONS: Readonly<Record<number, string>> = { 0: 'click', 64: 'wheel-up', 65: 'wheel-down' };
const MODIFIERS = 4 | 8 | 16;

/** Node's key parser ends a mouse report after its first three bytes. This gathers the rest. */
export class MouseReport {
  private body = '';
  private isComplete = false;

  private constructor(
    /** A terminal that does not know the SGR form sends three characters, each a number plus 32. */
    private readonly isOldForm: boolean,
    private readonly onKey: (key: Key) => void,
  ) {}

  static begunBy(sequence: string, onKey: (key: Key) => void): MouseReport | undefined {
    const start = sequence.slice(-3);
    return start === '\x1b[<' || start === '\x1b[M' ? new MouseReport(start.endsWith('M'), onKey) : undefined;
  }

  /** Takes the next character, if it belongs to the report. */
  accepts(character: string): boolean {
    if (this.isComplete || !(this.isOldForm ? /^[ -\uffff]$/ : /^[\d;Mm]$/).test(character)) return false;
    this.body += character;
    this.isComplete = this.isOldForm ? this.body.length === 3 : /m/i.test(character);
    if (this.isComplete) this.emit();
    return true;
  }

  private emit(): void {
    const [button = -1, x = 0, y = 0] = this.isOldForm
      ? [...this.body].map((character) => character.charCodeAt(0) - 32)
      : (/^(\d+);(\d+);(\d+)M$/.exec(this.body)?.slice(1).map(Number) ?? []);
    const name = BUTTONS[button & ~MODIFIERS];
    if (name) this.onKey({ name, point: { x: x - 1, y: y - 1 }, at: performance.now() });
  }
}
