import { ABILITIES, abilitiesIn, ABILITY_IDS, type AbilityId } from '../source/arena/abilities';
import { BEATS, type Bestiary, listingsIn } from '../source/arena/bestiary';
import { createCreature, Creature, STANDARD_SPECIES } from '../source/arena/creature';
import type { Species } from '../source/arena/species';
import { at } from '../source/core/lists';
import {
  abilityEffect,
  abilitySentences,
  abilityTags,
  abilityText,
  diceText,
} from '../source/text/arena/species';
import { capitalised, withCommas } from '../source/text/words';

const row = (...cells: (string | number)[]) => `| ${cells.join(' | ')} |`;
const code = (word: string) => `\`${word}\``;

function numbersOf({ attack, defense, armor, strength }: Species) {
  return [diceText(attack), diceText(defense), armor, strength];
}

function overriddenBy(id: AbilityId): string[] {
  const methods = Object.getOwnPropertyNames(ABILITIES[id].grantedTo(Creature).prototype);
  return methods.filter((name) => name !== 'constructor');
}

function classRow(species: Species): string {
  const ids = abilitiesIn(species.abilities).map(([id]) => id);
  const lists = [[createCreature(species).constructor.name], ids, ids.flatMap(overriddenBy)];
  return row(...lists.map((names) => names.map(code).join(', ') || 'none'));
}

function abilityRow(id: AbilityId): string {
  const range = ABILITIES[id].range.map(withCommas).join(' to ');
  return row(code(abilityText(id, 'N')), range, `${capitalised(abilityEffect(id, 'N'))}.`);
}

function beastRows(bestiary: Bestiary): string[] {
  const beasts = listingsIn(bestiary);
  return beasts.map(({ species, price, reason, chances }, place) => {
    const beats = chances.filter((chance) => chance >= BEATS).length;
    const fears = beasts.filter((other) => at(other.chances, place) >= BEATS).length;
    return row(
      species.name,
      price,
      ...numbersOf(species),
      abilityTags(species) || 'none',
      beats,
      fears,
      reason,
    );
  });
}

/** The rows of the manual's tables of creatures and abilities, by page and then by first heading. */
export function bestiaryTables(bestiary: Bestiary): Record<string, Record<string, string[]>> {
  const five = STANDARD_SPECIES.map((species) =>
    row(code(species.id), ...numbersOf(species), abilitySentences(species).join(' ') || 'None.'),
  );
  return {
    rules: { Type: five },
    architecture: { Class: STANDARD_SPECIES.map(classRow) },
    odds: { Ability: ABILITY_IDS.map(abilityRow) },
    draft: { Creature: beastRows(bestiary) },
  };
}
