import { runsOf } from '../../../core/lists';
import type { Size } from '../../../dungeon/level';
import { type Message, say } from '../../../text/words';
import { type Line, lineWidth, padded, paragraphs, span, wrap } from '../../graphics/line';
import { turnPaneWidth } from './fight-layout';
import { sortTags } from './fight-party';
import type { FightSides } from './fight-sides';

interface FightText {
  /** Under each monster, on each member's line, and as wide as the screen under the log. */
  readonly notes: readonly (readonly Line[])[];
  readonly tags: readonly string[];
  readonly remarks: readonly Line[];
  readonly logRows: number;
  /** A tip that has no room elsewhere covers the top of the stage. */
  readonly overStage: readonly Line[];
}

/**
 * Shares out the room between the stage and the panes. The monsters' notes come first, then the statuses that the
 * party's pane has no room for, then a tip if all of it fits, and the log has what is left.
 */
export function layOutText(
  sides: FightSides,
  tip: string | undefined,
  room: Size,
  column: number,
  showsAll: string,
): FightText {
  const within = (lines: readonly Line[], rows: number): readonly Line[] =>
    lines.length <= rows ? lines : [...lines.slice(0, rows - 1), [span(showsAll, 'marked')]];
  const { own, spilled } = sortTags(sides.members, room.width - turnPaneWidth(room));
  const statuses = spilled.length > 0 ? wrap(say(spilled.join(' '), 'a'), room.width - 2, 0) : [];
  const notesApart = (gap: number): Line[][] =>
    sides.monsters.map(({ outlook, tags }) =>
      [outlook, tags.length > 0 && say(tags.join(', '), 'a')].flatMap((message) =>
        message ? wrapWords(message, column - gap) : [],
      ),
    );
  const most = room.height - Math.min(1, statuses.length);
  const airy = notesApart(2);
  const notes = (rowsOf(airy) <= most ? airy : notesApart(1)).map((lines) => within(lines, most));
  const left = room.height - rowsOf(notes);
  // The statuses stand over the party's pane, where they can't be taken for the log.
  const overParty = within(statuses, left).map((line) => [
    ' '.repeat(room.width - 1 - lineWidth(line)),
    ...line,
  ]);
  const taught = tip ? wrap(say(` ${tip}`, 'gold'), room.width - 1, 0) : [];
  const fits = taught.length <= left - overParty.length;
  const remarks = [...(fits ? taught : []), ...overParty];
  return {
    notes,
    tags: own,
    remarks,
    logRows: left - remarks.length,
    overStage: fits ? [] : taught.map((line) => padded(line, room.width)),
  };
}

function rowsOf(notes: readonly (readonly Line[])[]): number {
  return Math.max(...notes.map((lines) => lines.length));
}

/** Breaks after a comma or a colon where it can, so that a name stays with its number. A colon alone is not worth a line. */
function wrapWords({ text, tone }: Message, width: number): Line[] {
  if (text.length <= width) return [[span(text, tone)]];
  const [opening = ''] = text.split(',');
  const phrases = (opening.length === width + 1 ? text.replace(':', '') : text)
    .split(/(?<=[,:]) /)
    .flatMap((phrase) => (phrase.replace(/,$/, '').length > width ? phrase.split(/ (?![-+\d])/) : phrase));
  const lineOf = (run: readonly string[]): string => run.join(' ').replace(/,$/, '');
  const runs = runsOf(phrases, (run, phrase) => lineOf([...run, phrase]).length <= width);
  return paragraphs(runs.map(lineOf), width, tone);
}
