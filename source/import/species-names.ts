import { distance } from 'fastest-levenshtein';
import type { Species } from '../arena/species';
import { BESTIARY } from '../content/bestiary/index';
import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import { best } from '../core/lists';
import { listed, quoted } from '../text/words';
import { simplified } from './values';

const NICKNAMES = new Map([
  ['harry', 'harrypotter'],
  ['blueman', 'bluemen'],
]);
const PLURALS: readonly (readonly [plural: RegExp, singular: string])[] = [
  [/s$/, ''],
  [/es$/, ''],
  [/ies$/, 'y'],
  [/ves$/, 'f'],
  [/men$/, 'man'],
  [/ae$/, 'a'],
];
const MOST_LISTED = 8;

/** The available species, and after them each creature of the bestiary whose name none of them has taken. */
export function withBestiary(available: readonly Species[]): Species[] {
  const taken = new Set(available.map(({ id }) => simplified(id)));
  return [...available, ...BESTIARY.creatures.filter(({ id }) => !taken.has(simplified(id)))];
}

/** The species of this name: an available one, or else one of the bestiary. */
export function speciesCalled(text: string, available: readonly Species[]): Species | undefined {
  return speciesAmong(text, available) ?? speciesAmong(text, BESTIARY.creatures);
}

export function speciesAmong(text: string, available: readonly Species[]): Species | undefined {
  const key = simplified(text);
  const withKey = (wanted?: string): Species | undefined =>
    available.find((species) => simplified(species.id) === wanted);
  const singulars = PLURALS.map(([plural, singular]) => key.replace(plural, singular));
  for (const spelling of new Set([key, ...singulars])) {
    const species = withKey(spelling) ?? withKey(NICKNAMES.get(spelling));
    if (species) return species;
  }
  return undefined;
}

export function parseSpecies(text: string, available: readonly Species[]): Species {
  const species = speciesCalled(text, available);
  if (species) return species;
  const key = simplified(text).slice(0, LIMITS.nameLength);
  if (key === '') throw new InputError('the creature type is missing');

  const gapTo = ({ id }: Species): number =>
    Math.min(...[id, ...id.split('-')].map((word) => distance(key, simplified(word))));
  const closest = best(withBestiary(available), (candidate) => -gapTo(candidate));
  const ids = available.slice(0, MOST_LISTED).map(({ id }) => id);
  const hint =
    gapTo(closest) <= Math.max(2, key.length / 3)
      ? `did you mean "${closest.id}"?`
      : `try ${listed(ids, 'or')}, or load the creature file that has it`;
  throw new InputError(`unknown creature ${quoted(text.trim())}; ${hint}`);
}
