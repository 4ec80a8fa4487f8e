import type { Size } from '../../../dungeon/level';
import { type Message, say } from '../../../text/words';
import { type Line, lineWidth, type Span, span, wrap } from '../../graphics/line';
import type { FightSides } from './fight-cast';
import { turnPaneWidth } from './fight-layout';
import { sortTags } from './fight-party';

interface Words {
  /** Under each monster, on each member's line, and as wide as the screen under the log. */
  readonly notes: readonly (readonly Line[])[];
  readonly tags: readonly string[];
  readonly remarks: readonly Line[];
  readonly logRows: number;
}

/** Stands wherever room ran out. */
export function pointerToAll(explainKey: string): Span {
  return span(`${explainKey} shows all`, 'marked');
}

/**
 * Shares out the room between the stage and the panes. The monsters' notes come first, then the statuses that the
 * party's pane has no room for, then the idea that a first fight teaches, and the log has what is left.
 */
export function wordsOf(
  cast: FightSides,
  idea: string | undefined,
  room: Size,
  column: number,
  explainKey: string,
): Words {
  const within = (lines: readonly Line[], rows: number): readonly Line[] =>
    lines.length <= rows ? lines : [...lines.slice(0, rows - 1), [pointerToAll(explainKey)]];
  const { own, spilled } = sortTags(cast.members, room.width - turnPaneWidth(room));
  const statuses = spilled.length > 0 ? wrap(say(spilled.join(' '), 'a'), room.width - 2, 0) : [];
  const notesApart = (gap: number): Line[][] =>
    cast.monsters.map(({ outlook, tags }) =>
      [outlook, tags.length > 0 && say(tags.join(', '), 'a')].flatMap((message) =>
        message ? wrapWords(message, column - gap) : [],
      ),
    );
  const most = room.height - Math.min(1, statuses.length);
  const airy = notesApart(2);
  const notes = (rowsOf(airy) <= most ? airy : notesApart(1)).map((lines) => within(lines, most));
  const left = room.height - rowsOf(notes);
  // They stand over the party's pane, where they can't be taken for the log.
  const overParty = within(statuses, left).map((line) => [
    ' '.repeat(room.width - 1 - lineWidth(line)),
    ...line,
  ]);
  const remarks = [...(idea && left > overParty.length ? [[span(` ${idea}`, 'gold')]] : []), ...overParty];
  return { notes, tags: own, remarks, logRows: left - remarks.length };
}

function rowsOf(notes: readonly (readonly Line[])[]): number {
  return Math.max(...notes.map((lines) => lines.length));
}

/** Breaks after a comma or a colon where it can, so that a name stays with its number. A colon alone is not worth a line. */
function wrapWords({ text, tone }: Message, width: number): Line[] {
  if (text.length <= width) return [[span(text, tone)]];
  const lines: string[] = [];
  const [opening = ''] = text.split(',');
  const phrases = (opening.length === width + 1 ? text.replace(':', '') : text)
    .split(/(?<=[,:]) /)
    .flatMap((phrase) => (phrase.replace(/,$/, '').length > width ? phrase.split(/ (?![-+\d])/) : phrase));
  for (const phrase of phrases) {
    const joined = `${lines.at(-1)} ${phrase}`;
    if (lines.length > 0 && joined.replace(/,$/, '').length <= width) lines[lines.length - 1] = joined;
    else lines.push(phrase);
  }
  return lines.flatMap((line) => wrap(say(line.replace(/,$/, ''), tone), width, 0));
}
