import { type Gauge, gaugeOf } from '../../arena/events';
import type { Fighter, Species } from '../../arena/species';
import type { TournamentFighter } from '../../arena/tournament';
import type { Queue } from '../../core/containers';
import { times } from '../../core/lists';
import type { Size } from '../../dungeon/level';
import { healthBar, healthTone } from './gauges';
import { clickable, cut, fit, type Line, lineWidth, type Span, span } from './line';

const TYPE_WIDTH = 12;
export const PORTRAIT: Size = { width: 12, height: 7 };

/** Default names differ only in their number, so that is the part to keep. */
export function shortName(name: string, width: number): string {
  const [, type, number] = /^(.+) No\.(\d{1,4})$/.exec(name) ?? [];
  return type && number && lineWidth([name]) > width
    ? `${cut(type, width - number.length - 1)} ${number}`
    : cut(name, width);
}

function fitName(name: string, width: number): string {
  return fit(shortName(name, width), width);
}

/** One fighter on so many lines, or beside its portrait. `live` is its strength in the duel under way. */
function entrantLines(
  { name, creature }: TournamentFighter,
  width: number,
  form: 1 | 2 | Line[],
  live?: Gauge,
): Line[] {
  const { strength, full } = live ?? gaugeOf(creature);
  const number = span(` ${strength}/${full}`, healthTone(strength, full));
  const marker = span(live ? '▸' : ' ', 'accent');
  const type = (room: number): Span =>
    span(fit(name === creature.species.name ? '' : creature.species.name, room), 'quiet');
  const named = (room: number): Span => span(fitName(name, room), live && 'strong');
  if (typeof form !== 'number') {
    const room = width - PORTRAIT.width - 2;
    const beside = [
      [],
      [named(room)],
      [type(room)],
      healthBar(strength, full, Math.min(room, 16)),
      [{ ...number, text: number.text.trim() }],
    ];
    return form.map((row, index) => [' ', ...row, ' ', ...(beside[index] ?? [])]);
  }
  const room = width - 1 - number.text.length;
  if (form === 2)
    return [
      [marker, named(width - 1)],
      [' ', ...(name === creature.species.name ? healthBar(strength, full, room) : [type(room)]), number],
    ];
  const nameWidth = width - TYPE_WIDTH - 8;
  return [
    nameWidth < 14
      ? [marker, named(room), number]
      : [marker, named(nameWidth), ' ', type(room - nameWidth - 1), number],
  ];
}

/** Waiting fighters only move up from round to round, and so keep their lines. */
const waiting = new WeakMap<TournamentFighter, { width: number; rows: number; lines: Line[] }>();

function waitingLines(entrant: TournamentFighter, width: number, rows: 1 | 2): Line[] {
  let known = waiting.get(entrant);
  if (known?.width !== width || known.rows !== rows)
    waiting.set(entrant, (known = { width, rows, lines: entrantLines(entrant, width, rows) }));
  return known.lines;
}

/** A lineup during a tournament, each fighter as fully as the room allows. */
export function lineupLines(
  lineup: Queue<TournamentFighter>,
  { width, height }: Size,
  head?: Gauge,
  portraitOf?: (species: Species) => Line[],
): Line[] {
  const spare = height - Math.min(lineup.size, height >> 1);
  const fitting = width >= PORTRAIT.width + TYPE_WIDTH + 2 ? Math.floor(spare / (PORTRAIT.height - 1)) : 0;
  const portraits = portraitOf ? Math.min(fitting, lineup.size) : 0;
  const rows = 2 * (lineup.size - portraits) <= height - portraits * PORTRAIT.height ? 2 : 1;
  const lines: Line[] = [];
  let shown = 0;
  for (const entrant of lineup) {
    const left = lineup.size - shown;
    if (lines.length >= height - 1 && left > 1) return [...lines, [span(` and ${left} more`, 'quiet')]];
    const form = portraitOf && shown < portraits ? portraitOf(entrant.creature.species) : rows;
    const live = shown++ === 0 ? head : undefined;
    lines.push(
      ...(form === rows && !live
        ? waitingLines(entrant, width, rows)
        : entrantLines(entrant, width, form, live)),
    );
  }
  return lines;
}

/** A team as entered. If it is too long for one column it takes two, and then ends in a count; or it shows the marked place. */
export function entryLines(
  all: readonly Fighter[],
  { width, height }: Size,
  marked?: number,
  onClick?: (place: number) => void,
): Line[] {
  const first = marked === undefined ? 0 : Math.max(0, Math.min(marked + 1, all.length) - height);
  const entries = marked === undefined ? all : all.slice(first, first + height);
  const columns = entries.length > height ? 2 : 1;
  const columnWidth = Math.floor(width / columns);
  const typeWidth = columnWidth > 28 ? TYPE_WIDTH : 4;
  const cell = (index: number): Line => {
    const entry = entries[index];
    if (!entry) return [];
    if (index === height * columns - 1 && entries.length > index + 1)
      return [span(`   and ${entries.length - index} more`, 'quiet')];
    const type =
      typeWidth === TYPE_WIDTH ? entry.species.name : [...entry.species.name].slice(0, typeWidth).join('');
    const nameWidth = Math.min(30, columnWidth - typeWidth - 5);
    const isMarked = first + index === marked;
    const line = [
      isMarked ? span(' ❯ ', 'accent') : span(`${String(first + index + 1).padStart(2)} `, 'quiet'),
      span(fitName(entry.name, nameWidth), isMarked ? 'marked' : undefined),
      span(` ${fit(type, typeWidth)} `, 'quiet'),
    ];
    return clickable(line, onClick && (() => onClick(first + index)));
  };
  return times(Math.min(height, entries.length), (row) =>
    times(columns, (column) => cell(column * height + row)).flat(),
  );
}
