import { graphemesOf } from '../../terminal/glyphs';

/** A line that is being typed. */
export interface EditedLine {
  /** The text on each side of the cursor. */
  readonly before: string;
  readonly after: string;
  /** What Ctrl+Y puts back. */
  readonly killed: string;
}

/** How far a key reaches from the cursor: to the left if negative. */
type Reach = (line: EditedLine) => number;

const WORD = /[\p{L}\p{M}\p{N}]/u;

/** The length of the next word, and of what comes before it. */
function wordLength(glyphs: readonly string[], inWord: RegExp): number {
  const start = glyphs.findIndex((glyph) => inWord.test(glyph));
  const end = glyphs.findIndex((glyph, index) => start >= 0 && index > start && !inWord.test(glyph));
  return glyphs.slice(0, end < 0 ? undefined : end).join('').length;
}

const left: Reach = ({ before }) => -(graphemesOf(before).at(-1) ?? '').length;
const right: Reach = ({ after }) => (graphemesOf(after)[0] ?? '').length;
const wordLeft: Reach = ({ before }) => -wordLength(graphemesOf(before).toReversed(), WORD);
const wordRight: Reach = ({ after }) => wordLength(graphemesOf(after), WORD);
const spaceLeft: Reach = ({ before }) => -wordLength(graphemesOf(before).toReversed(), /\S/);
const start: Reach = ({ before }) => -before.length;
const end: Reach = ({ after }) => after.length;

function move(reach: Reach): (line: EditedLine) => EditedLine {
  return (line) => {
    const [text, cursor] = [line.before + line.after, line.before.length + reach(line)];
    return { ...line, before: text.slice(0, cursor), after: text.slice(cursor) };
  };
}

function kill(reach: Reach): (line: EditedLine) => EditedLine {
  return (line) => {
    const [text, cursor] = [line.before + line.after, line.before.length];
    const [from, to] = [cursor + Math.min(0, reach(line)), cursor + Math.max(0, reach(line))];
    return {
      before: text.slice(0, from),
      after: text.slice(to),
      killed: text.slice(from, to) || line.killed,
    };
  };
}

function erase(reach: Reach): (line: EditedLine) => EditedLine {
  return (line) => ({ ...kill(reach)(line), killed: line.killed });
}

export function insert(line: EditedLine, text: string): EditedLine {
  return { ...line, before: line.before + text };
}

const EDITS: readonly (readonly [keys: string, edit: (line: EditedLine) => EditedLine])[] = [
  ['left ctrl+b', move(left)],
  ['right ctrl+f', move(right)],
  ['alt+b alt+left ctrl+left', move(wordLeft)],
  ['alt+f alt+right ctrl+right', move(wordRight)],
  ['home ctrl+a', move(start)],
  ['end ctrl+e', move(end)],
  ['backspace', erase(left)],
  ['delete ctrl+d', erase(right)],
  ['alt+backspace', kill(wordLeft)],
  ['alt+d ctrl+delete', kill(wordRight)],
  ['ctrl+w', kill(spaceLeft)],
  ['ctrl+u', kill(start)],
  ['ctrl+k', kill(end)],
  ['ctrl+y', (line) => insert(line, line.killed)],
];

/** The line after one of a shell's editing keys; undefined for any other key. */
export function edit(line: EditedLine, key: string): EditedLine | undefined {
  return EDITS.find(([keys]) => keys.split(' ').includes(key))?.[1](line);
}
