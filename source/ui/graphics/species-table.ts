import type { Species } from '../../arena/species';
import { at } from '../../core/lists';
import { abilityTags, diceText } from '../../text/arena/species';
import { fit, type Line, span, widest } from './line';

const NAME_WIDTH = 12;
/** The width of all columns but the two of dice. */
const BESIDE_DICE = 40;
const HEADINGS = ['Attack', 'Defense', 'Armor', 'Strength'];

function numbersOf({ attack, defense, armor, strength }: Species): string[] {
  return [diceText(attack), diceText(defense), String(armor), String(strength)];
}

/** A heading, and a line for any of these species. The columns are as wide as their longest sums of dice, as far as that leaves room for the rest. */
export function speciesTable(
  all: readonly Species[],
  width: number,
): { heading: string; line: (species: Species) => Line } {
  const rows = [HEADINGS, ...all.map(numbersOf)];
  const most = Math.max(8, (width - BESIDE_DICE) >> 1);
  const widths = HEADINGS.map((_, column) => Math.min(most, widest(rows.map((cells) => at(cells, column)))));
  const row = (name: string, cells: readonly string[]): string =>
    `${fit(name, NAME_WIDTH)} ${cells.map((cell, column) => fit(cell, at(widths, column))).join(' ')} `;
  return {
    heading: `${row('Type', HEADINGS)}Ability`,
    line: (species) => [
      row(species.name, numbersOf(species)),
      span(abilityTags(species, width - row('', HEADINGS).length), 'gold'),
    ],
  };
}
