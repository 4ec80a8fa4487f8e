import { abilitiesIn, type AbilityId } from '../../arena/abilities';
import { beastsIn } from '../../arena/bestiary';
import type { Species } from '../../arena/species';
import { BESTIARY } from '../../content/bestiary/index';
import type { DiceSum } from '../../core/dice-sum';
import { capitalised } from '../words';
import { abilityEffect, abilityText } from './abilities';

/** The species whose one ability goes by a name of its own. */
const OWN_NAMES = new Map([['harry-potter', 'Hogwarts']]);

export function diceText({ dice, bonus }: DiceSum): string {
  const rolled = dice.map(({ count, sides }) => `${count}d${sides}`).join('+');
  if (rolled === '') return String(bonus);
  return bonus === 0 ? rolled : `${rolled}${bonus > 0 ? '+' : ''}${bonus}`;
}

/** Without their numbers, if that is what it takes to fit the width. */
export function abilityTags({ id, abilities }: Species, width: number = Infinity): string {
  const tags = abilitiesIn(abilities)
    .map(([ability, number]) => abilityText(ability, number))
    .join(' + ');
  return OWN_NAMES.get(id) ?? (tags.length <= width ? tags : Object.keys(abilities).join(', '));
}

export function abilityName({ id }: Pick<Species, 'id'>, ability: AbilityId): string {
  return OWN_NAMES.get(id) ?? capitalised(ability);
}

export function abilitySentences(species: Species): string[] {
  return abilitiesIn(species.abilities).map(
    ([ability, number]) => `${abilityName(species, ability)}: ${abilityEffect(ability, number)}.`,
  );
}

export function speciesSummary(species: Species): string {
  const { name, attack, defense, armor, strength } = species;
  const numbers = `${name}: attack ${diceText(attack)}, defense ${diceText(defense)}, armor ${armor}, strength ${strength}.`;
  return [numbers, ...abilitySentences(species)].join(' ');
}

/** Its abilities and, for one of the bestiary, its price and why one would pick it. */
export function speciesNotes(species: Species): string {
  const beast = beastsIn(BESTIARY).find((each) => each.species === species);
  const listing = beast ? [beast.reason, `Price ${beast.price}.`] : [];
  return [...abilitySentences(species), ...listing].join(' ') || 'No special ability.';
}
