import { EventEmitter } from 'node:events';
import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';
import { StringDecoder } from 'node:string_decoder';
import { characterKey, isTypedText, type Key, pasteKey } from '../keys';
import { MouseReport } from './mouse';

const ESCAPE = '\x1b';
/** How long a lone Escape waits for the rest of an arrow key that a slow link has split. */
const ESCAPE_WAIT_MS = 60;
/** What follows the Escape of a report or a key. No hand types it all at once, but a lone bracket may be a key. */
const SEQUENCE_TAIL = /^(\[.|O[A-DFHP-S])/s;
const LONE_BRACKET_WAIT_MS = 1000;
const PASTE_END = '\x1b[201~';
/** How long a paste may fall silent before its end is taken to be lost. */
const PASTE_WAIT_MS = 3000;
const CTRL_C = '\x03';
/** An unmarked paste: text, a line break and more text, all at once. A lone key after Enter is fast typing. */
const SEVERAL_LINES = /^[^\p{Cc}]+([\r\n\t]+[^\p{Cc}]{2,})+[\r\n]*$/u;
/** In its application mode, the keypad sends Esc, O and the character's code plus 64. */
const KEYPAD = /^O[Mj-y]$/;

function keyOf({ name = '', sequence = '', ctrl, meta }: Keypress, at: number): Key {
  if (sequence[0] === ESCAPE && KEYPAD.test(sequence.slice(1)))
    return keyOf({ name: 'return', sequence: String.fromCharCode(sequence.charCodeAt(2) - 64) }, at);
  if (isTypedText(sequence)) return characterKey(sequence, at);
  if (sequence.length > 1 && sequence[0] === ESCAPE && !/^.[[O]/s.test(sequence)) {
    const second = keyOf({ name, sequence: sequence.slice(1), ctrl }, at);
    return { name: `alt+${second.name}`, apart: [{ name: 'escape', at }, second], at };
  }
  const modifier = ctrl ? 'ctrl+' : meta && name !== 'escape' ? 'alt+' : '';
  return { name: modifier + name.replace('enter', 'return'), at };
}

interface Paste {
  text: string;
  /** As much of the end marker as has come. */
  tail: string;
  readonly timer: NodeJS.Timeout;
}

/** Turns the bytes that a terminal sends into keys and clicks, however they are split or run together. */
export class Keyboard {
  private readonly parser = new EventEmitter() as NodeJS.ReadableStream;
  private readonly utf8 = new StringDecoder('utf8');
  private paste: Paste | undefined;
  private report: MouseReport | undefined;
  /** When an Escape was given up on and taken for the key, if nothing has come since. */
  private escapedAt: number | undefined;
  /** The sequence being read began with such an Escape, which may have changed the screen: so it does nothing. */
  private isLate = false;

  constructor(private readonly onKey: (key: Key) => void) {
    emitKeypressEvents(this.parser, { escapeCodeTimeout: ESCAPE_WAIT_MS } as unknown as Interface);
    this.parser.on('keypress', (_text, keypress: Keypress) => this.takeKeypress(keypress));
  }

  feed(chunk: Buffer, isTyping: boolean): void {
    const text = chunk.toString();
    this.rejoinEscape(text);
    this.paste?.timer.refresh();
    if (isTyping && !this.paste && !this.isLate && SEVERAL_LINES.test(text)) return this.emitPaste(text);
    // Byte by byte, since the old form of a mouse report is not UTF-8.
    for (const byte of chunk) {
      if (this.report?.accepts(String.fromCharCode(byte))) continue;
      this.report = undefined;
      for (const character of this.utf8.write(Buffer.of(byte))) this.takeCharacter(character);
    }
  }

  /** On a slow link, the rest of a sequence can come after its Escape, and must not be played as keys. */
  private rejoinEscape(text: string): void {
    if (this.escapedAt === undefined) return;
    const isRecent = performance.now() - this.escapedAt < LONE_BRACKET_WAIT_MS;
    this.escapedAt = undefined;
    this.isLate = SEQUENCE_TAIL.test(text) || (text === '[' && isRecent);
    if (this.isLate) this.parser.emit('data', ESCAPE);
  }

  /** A paste goes past Node's parser, which would give up on an end marker that comes in parts. */
  private takeCharacter(character: string): void {
    if (character === CTRL_C) this.dropPaste();
    const { paste } = this;
    if (!paste) return void this.parser.emit('data', character);
    if (character === ESCAPE || !PASTE_END.startsWith(paste.tail + character)) {
      paste.text += paste.tail;
      paste.tail = '';
    }
    if (character === ESCAPE || paste.tail) paste.tail += character;
    else paste.text += character;
    if (paste.tail === PASTE_END) this.emitPaste(paste.text);
  }

  private takeKeypress(keypress: Keypress): void {
    const { name, sequence = '' } = keypress;
    const at = performance.now();
    const emit = this.isLate ? (): void => undefined : this.onKey;
    this.isLate = false;
    this.escapedAt = name === 'escape' ? at : undefined;
    this.report = MouseReport.begunBy(sequence, emit);
    const isMarker = this.report !== undefined || name === 'paste-start' || name === 'paste-end';
    if (!isMarker) return emit(keyOf(keypress, at));
    if (sequence[1] === ESCAPE) emit({ name: 'escape', at });
    if (name === 'paste-start') this.beginPaste();
  }

  private beginPaste(): void {
    const giveUp = (): void => {
      if (this.paste?.tail === '') this.emitPaste(this.paste.text);
    };
    this.paste = { text: '', tail: '', timer: setTimeout(giveUp, PASTE_WAIT_MS).unref() };
  }

  private dropPaste(): void {
    clearTimeout(this.paste?.timer);
    this.paste = undefined;
  }

  private emitPaste(text: string): void {
    this.dropPaste();
    this.onKey(pasteKey(text));
  }
}
