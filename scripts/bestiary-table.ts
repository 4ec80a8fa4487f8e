import { BEATS, type Bestiary, beastsIn } from '../source/arena/bestiary';
import { at } from '../source/core/lists';
import { abilityTags, diceText } from '../source/text/arena/species';

/** The rows of the table in docs/draft.md. */
export function bestiaryRows(bestiary: Bestiary): string[] {
  const beasts = beastsIn(bestiary);
  return beasts.map(({ species, price, reason, chances }, row) => {
    const { name, attack, defense, armor, strength } = species;
    const beats = chances.filter((chance) => chance >= BEATS).length;
    const fears = beasts.filter((other) => at(other.chances, row) >= BEATS).length;
    const numbers = [price, diceText(attack), diceText(defense), armor, strength];
    return `| ${[name, ...numbers, abilityTags(species) || 'none', beats, fears, reason].join(' | ')} |`;
  });
}
