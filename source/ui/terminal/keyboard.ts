import { EventEmitter } from 'node:events';
import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';
import type { Point } from '../../dungeon/level';
import { MouseReport } from './mouse';

export interface Key {
  /** "up", "return", "ctrl+c", "alt+b" and the like, a small letter or a sign, "paste", "click" or "wheel-up". */
  readonly name: string;
  /** What it would put into a text field. */
  readonly text?: string;
  /** The cell under the mouse, from 0. */
  readonly point?: Point;
  /** Alt sends the same bytes as Esc and then a key. These are the two, for a screen that has no use for Alt. */
  readonly apart?: readonly Key[];
  /** When it arrived, in milliseconds. */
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
  if (TEXT.test(sequence)) return { name: keyTyping(sequence), text: sequence, at };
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
export function keyTyping(character: string): string {
  if (character === ' ') return 'space';
  const small = character.toLowerCase();
  const [letters, latin] = LAYOUTS.find(([layout]) => layout.includes(small)) ?? [];
  return latin?.[letters?.indexOf(small) ?? -1] ?? small;
}
