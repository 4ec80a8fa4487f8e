import { EventEmitter } from 'node:events';
import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';
import type { Point } from '../../dungeon/level';

export interface Key {
  /** "up", "return", "ctrl+c", "alt+b" and the like, a small letter or a sign, "paste", "click" or "wheel-up". */
  readonly name: string;
  /** What the key would put into a text field. */
  readonly text?: string;
  /** The cell under the mouse, from 0. */
  readonly point?: Point;
  /** Alt sends the same bytes as Esc and then a key. The two keys, for a screen that has no use for Alt. */
  readonly apart?: readonly Key[];
  /** When the key arrived, in milliseconds. */
  readonly at: number;
}

const ESCAPE = '\x1b';
/** How long a lone Escape waits for the rest of an arrow key that a slow link has split. */
const ESCAPE_WAIT_MS = 60;
/** An unmarked paste: text, a line break and more text, all at once. A lone key after Enter is fast typing. */
const SEVERAL_LINES = /^[^\p{Cc}]+([\r\n\t]+[^\p{Cc}]{2,})+[\r\n]*$/u;
const TEXT = /^\P{Cc}+$/u;
/** In its application mode, the keypad sends Esc, O and the character's code plus 64. */
const KEYPAD = /^O[Mj-y]$/;

function keyOf({ name = '', sequence = '', ctrl, meta }: Keypress, at: number): Key {
  if (sequence[0] === ESCAPE && KEYPAD.test(sequence.slice(1)))
    return keyOf({ name: 'return', sequence: String.fromCharCode(sequence.charCodeAt(2) - 64) }, at);
  if (TEXT.test(sequence)) return { name: keyOfCharacter(sequence), text: sequence, at };
  if (sequence.length > 1 && sequence[0] === ESCAPE && !/^.[[O]/s.test(sequence)) {
    const second = keyOf({ name, sequence: sequence.slice(1), ctrl }, at);
    return { name: `alt+${second.name}`, apart: [{ name: 'escape', at }, second], at };
  }
  const modifier = ctrl ? 'ctrl+' : meta && name !== 'escape' ? 'alt+' : '';
  return { name: modifier + name.replace('enter', 'return'), at };
}

/** Turns the bytes that a terminal sends into keys and clicks, however they are split or run together. */
export class Keyboard {
  private readonly decoder = new EventEmitter() as NodeJS.ReadableStream;
  private pasted: string | undefined;
  private report: MouseReport | undefined;

  constructor(private readonly onKey: (key: Key) => void) {
    emitKeypressEvents(this.decoder, { escapeCodeTimeout: ESCAPE_WAIT_MS } as unknown as Interface);
    this.decoder.on('keypress', (_text, keypress: Keypress) => this.take(keypress));
  }

  feed(chunk: string, isTyping: boolean): void {
    if (isTyping && this.pasted === undefined && SEVERAL_LINES.test(chunk)) this.emitPaste(chunk);
    else this.decoder.emit('data', chunk);
  }

  private take(keypress: Keypress): void {
    const { name, sequence = '' } = keypress;
    const at = performance.now();
    if (this.report?.accepts(sequence)) return;
    if (sequence === '\x03') this.pasted = undefined;
    this.report = this.pasted === undefined ? MouseReport.begunBy(sequence, this.onKey) : undefined;
    const isMarker = this.report !== undefined || name === 'paste-start';
    if (isMarker && sequence[1] === ESCAPE) this.onKey({ name: 'escape', at });
    if (name === 'paste-start') this.pasted = '';
    else if (name === 'paste-end') this.emitPaste(this.pasted ?? '');
    else if (this.pasted !== undefined) this.pasted += sequence;
    else if (!this.report) this.onKey(keyOf(keypress, at));
  }

  private emitPaste(text: string): void {
    this.pasted = undefined;
    const lines = text.split(/[\r\n\t]/).map((line) => line.trim());
    this.onKey({ name: 'paste', text: lines.filter(Boolean).join(' '), at: performance.now() });
  }
}

/** The letters of the Cyrillic and Greek keyboards, over the Latin ones in the same places. */
const LAYOUTS = [
  ['йцукенгшщзфывапролдячсмитьі', 'qwertyuiopasdfghjklzxcvbnms'],
  ['ςερτυθιοπασδφγηξκλζχψωβνμ', 'wertyuiopasdfghjklzxcvbnm'],
] as const;

/** The key that types a character, whatever Caps Lock and the layout. */
export function keyOfCharacter(character: string): string {
  if (character === ' ') return 'space';
  const small = character.toLowerCase();
  const [letters, latin] = LAYOUTS.find(([layout]) => layout.includes(small)) ?? [];
  return latin?.[letters?.indexOf(small) ?? -1] ?? small;
}

/** Presses and the wheel, but no movement, in the SGR form that has room for any column. */
export const MOUSE = { on: '\x1b[?1000h\x1b[?1006h', off: '\x1b[?1006l\x1b[?1000l' };

const BUTTONS: Readonly<Record<number, string>> = { 0: 'click', 64: 'wheel-up', 65: 'wheel-down' };
const MODIFIERS = 4 | 8 | 16;

/** Node's key parser ends a mouse report after its first three bytes, so the rest is gathered here. */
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
