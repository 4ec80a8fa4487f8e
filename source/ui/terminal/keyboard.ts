import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';
import { PassThrough } from 'node:stream';

export interface Key {
  /** "up", "return", "ctrl+c" and the like, "paste", or the character itself. */
  readonly name: string;
  /** What it would put into a text field. */
  readonly text?: string;
  /** When it arrived, in milliseconds. */
  readonly at: number;
}

/** How long a lone Escape waits for the rest of an arrow key that a slow link has split. */
const ESCAPE_WAIT_MS = 60;
/** An unmarked paste: text, a line break and more text, all at once. A lone key after Enter is fast typing. */
const SEVERAL_LINES = /^[^\p{Cc}]+([\r\n\t]+[^\p{Cc}]{2,})+[\r\n]*$/u;

/** Turns the bytes that a terminal sends into keys, however they are split or run together. */
export class Keyboard {
  private readonly decoder = new PassThrough();
  private pasted: string | undefined;

  constructor(private readonly onKey: (key: Key) => void) {
    emitKeypressEvents(this.decoder, { escapeCodeTimeout: ESCAPE_WAIT_MS } as unknown as Interface);
    this.decoder.on('keypress', (_text, keypress: Keypress) => this.take(keypress));
  }

  feed(chunk: string, isTyping: boolean): void {
    if (isTyping && this.pasted === undefined && SEVERAL_LINES.test(chunk)) this.emitPaste(chunk);
    else this.decoder.write(chunk);
  }

  private take({ name = '', sequence = '', ctrl, meta }: Keypress): void {
    if (name === 'paste-start') this.pasted = '';
    else if (name === 'paste-end') this.emitPaste(this.pasted ?? '');
    else if (this.pasted !== undefined && sequence !== '\x03') this.pasted += sequence;
    else if (/^\P{Cc}+$/u.test(sequence)) this.emit(sequence, sequence);
    else if (meta && sequence.length === 2) {
      // Escape and then another key in quick succession, which looks just like Alt.
      this.emit('escape');
      this.emit(name);
    } else this.emit(ctrl && name.length === 1 ? `ctrl+${name}` : name.replace('enter', 'return'));
  }

  private emitPaste(text: string): void {
    this.pasted = undefined;
    this.emit('paste', text.replace(/\s*[\r\n\t]\s*/g, ' ').trim());
  }

  private emit(name: string, text?: string): void {
    this.onKey({ name, text, at: performance.now() });
  }
}
