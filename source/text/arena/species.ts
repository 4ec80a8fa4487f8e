import type { Abilities, Species } from '../../arena/species';
import type { DiceSpec } from '../../core/dice';

export function diceText({ count, sides }: DiceSpec): string {
  return `${count}d${sides}`;
}

const ABILITIES: Readonly<Record<keyof Abilities, (value: number) => string>> = {
  charm: (value) => `Charm: ${value}% of attacks on it are never made.`,
  glare: (value) => `Glare: an attack roll of ${value} or more turns its target to stone.`,
  mob: (value) => `Mob: one defense die fewer for each ${value} strength lost.`,
  revive: (value) => `Revive: gets up once, with ${value} strength.`,
};

function abilitiesOf({ abilities }: Species): [keyof Abilities, number][] {
  return Object.entries(abilities) as [keyof Abilities, number][];
}

function hasHogwarts({ id }: Species): boolean {
  return id === 'harry-potter';
}

export function abilityTags(species: Species): string {
  if (hasHogwarts(species)) return 'Hogwarts';
  return abilitiesOf(species)
    .map(([ability, value]) => `${ability} ${value}${ability === 'charm' ? '%' : ''}`)
    .join(' + ');
}

export function abilitySentences(species: Species): string[] {
  const sentences = abilitiesOf(species).map(([ability, value]) => ABILITIES[ability](value));
  return hasHogwarts(species)
    ? sentences.map((sentence) => sentence.replace('Revive', 'Hogwarts'))
    : sentences;
}

export function speciesSummary(species: Species): string {
  const { name, attack, defense, armor, strength } = species;
  const numbers = `${name}: attack ${diceText(attack)}, defense ${diceText(defense)}, armor ${armor}, strength ${strength}.`;
  return [numbers, ...abilitySentences(species)].join(' ');
}
