import type { Gauge } from '../../arena/events';
import type { Entry, Species } from '../../arena/species';
import type { Entrant } from '../../arena/tournament';
import { clamp, times } from '../../core/lists';
import type { Size } from '../../dungeon/level';
import { abilityTags, diceText } from '../../text/arena/species';
import { healthBar } from './gauges';
import { fit, type Line, lineWidth, span } from './line';

const TYPE_WIDTH = 12;

/** Default names differ only in their number, so that is the part to keep. */
function fitName(name: string, width: number): string {
  const [, type, number] = /^(.+) No\.(\d{1,4})$/.exec(name) ?? [];
  return type && number && lineWidth([name]) > width
    ? `${fit(type, width - number.length - 1)} ${number}`
    : fit(name, width);
}

/** A lineup during a tournament. `head` is the strength of its first fighter in the duel under way. */
export function lineupLines(
  lineup: Iterable<Entrant>,
  { width, height }: Size,
  head?: Gauge & { readonly isStruck: boolean },
): Line[] {
  const barWidth = clamp(width - 44, 0, 16);
  const nameWidth = Math.min(30, width - TYPE_WIDTH - 11 - (barWidth > 1 ? barWidth + 1 : 0));
  const lines: Line[] = [];
  for (const { name, creature } of lineup) {
    if (lines.length === height) break;
    const live = lines.length === 0 ? head : undefined;
    const { strength, full } = live ?? { strength: creature.strength, full: creature.fullStrength };
    lines.push([
      span(live ? '▸ ' : '  ', 'accent'),
      span(fitName(name, nameWidth), live && (live.isStruck ? 'flash' : 'strong')),
      span(` ${fit(creature.species.name, TYPE_WIDTH)} `, 'quiet'),
      ...(barWidth > 1 ? [...healthBar(strength, full, barWidth), ' '] : []),
      span(
        `${strength}/${full}`.padStart(7),
        strength * 2 > full ? 'good' : strength * 4 > full ? 'gold' : 'bad',
      ),
    ]);
  }
  return lines;
}

/** A team as entered. If it is too long for one column it takes two, and then ends in a count. */
export function entryLines(
  entries: readonly Entry[],
  { width, height }: Size,
  firstNumber: number = 1,
): Line[] {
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
    return [
      span(`${String(firstNumber + index).padStart(2)} `, 'quiet'),
      fitName(entry.name, nameWidth),
      span(` ${fit(type, typeWidth)} `, 'quiet'),
    ];
  };
  return times(Math.min(height, entries.length), (row) =>
    times(columns, (column) => cell(column * height + row)).flat(),
  );
}

export const SPECIES_HEADING = `${fit('Type', 14)}Attack Defense Armor Strength Ability`;

export function speciesLine(species: Species): Line {
  const { name, attack, defense, armor, strength } = species;
  const numbers = `${fit(diceText(attack), 7)}${fit(diceText(defense), 8)}${fit(String(armor), 6)}${fit(String(strength), 9)}`;
  return [`${fit(name, 13)} `, numbers, span(abilityTags(species), 'gold')];
}
