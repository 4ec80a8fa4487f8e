import { abilitiesIn } from '../arena/abilities';
import type { Species, Squad } from '../arena/species';
import { abilityText, diceText } from './arena/species';
import type { CsvValue } from './csv';

const CREATURE_COLUMNS = ['attack', 'defense', 'armor', 'strength', 'abilities', 'picture'];

/** The table that reads back as these teams. It has the numbers of each creature that is not one of the `common`. */
export function rosterSheet(squads: readonly Squad[], common: readonly Species[]): CsvValue[][] {
  const isOwn = (species: Species): boolean => !common.some(({ id }) => id === species.id);
  const fighters = squads.flatMap(({ name, entries }) => entries.map((entry) => ({ ...entry, team: name })));
  const more = fighters.some(({ species }) => isOwn(species)) ? CREATURE_COLUMNS : [];
  const rows = fighters.map(({ team, name, species }) =>
    [team, species.name, name, ...(isOwn(species) ? creatureCells(species) : more.map(() => ''))].map(
      shielded,
    ),
  );
  return [['team', 'type', 'name', ...more], ...rows];
}

/** A drawing has more colours than letters can name, so only a picture of ours is kept. */
function creatureCells({ attack, defense, armor, strength, abilities, picture }: Species): string[] {
  const phrases = abilitiesIn(abilities).map(([id, number]) => abilityText(id, number));
  const sprite = typeof picture === 'string' ? picture : '';
  return [diceText(attack), diceText(defense), String(armor), String(strength), phrases.join(' + '), sprite];
}

// A table that is read again can't hide a formula behind an apostrophe, which may be part of a name.
const WORD_JOINER = '\u2060';
const FORMULA = /^\u2060*[-=+@＝＋－＠]/;

/** Text that a spreadsheet shows as it is, and never runs. */
function shielded(text: string): string {
  return FORMULA.test(text) ? WORD_JOINER + text : text;
}

export function unshielded(cell: string): string {
  return cell.startsWith(WORD_JOINER) && FORMULA.test(cell) ? cell.slice(1) : cell;
}
