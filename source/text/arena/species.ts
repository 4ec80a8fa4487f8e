import { ABILITIES, abilitiesIn, type AbilityId, GIANT } from '../../arena/abilities';
import { listingsIn } from '../../arena/bestiary';
import type { Species } from '../../arena/species';
import { BESTIARY } from '../../content/bestiary/index';
import { type DiceSum, highestRoll } from '../../core/dice-sum';
import { capitalised } from '../words';

interface Wording {
  /** What follows the ability's number. */
  readonly unit?: '%';
  readonly effect: (number: number | 'N') => string;
  /** Why the ability can never happen, where `canHappen` is false. */
  readonly obstacle?: (species: Species) => string;
}

const FALLS_FIRST = 'it falls before it has lost that much';

const WORDINGS: Readonly<Record<AbilityId, Wording>> = {
  charm: { unit: '%', effect: (number) => `${number}% of attacks on it are never made` },
  glare: {
    effect: (number) => `an attack roll of ${number} or more turns its target to stone`,
    obstacle: ({ attack }) => `its highest attack roll is ${highestRoll(attack)}`,
  },
  mob: {
    effect: (number) => `one defense die fewer for each ${number} strength lost`,
    obstacle: ({ defense }) => (defense.dice.length === 0 ? 'its defense has no dice' : FALLS_FIRST),
  },
  revive: { effect: (number) => `gets up once, with ${number} strength` },
  pierce: { effect: (number) => `its blows ignore ${number} armor` },
  sting: { effect: (number) => `each attack that it makes deals at least ${number}` },
  ward: {
    effect: (number) => `no blow but a glare takes more than ${number} from it`,
    obstacle: () => 'a blow of that much fells it anyway',
  },
  slayer: { effect: (number) => `+${number} attack against giants, types of strength ${GIANT} or more` },
  aim: { effect: (number) => `a rival's charm is ${number} points weaker against it` },
  regenerate: {
    effect: (number) => `regains ${number} more strength after each win`,
    obstacle: () => 'any wound fells it',
  },
  rage: { effect: (number) => `+1 attack for each ${number} strength lost`, obstacle: () => FALLS_FIRST },
};

/** An ability as a creature file has it: `charm 50%`. */
export function abilityText(id: AbilityId, number: number | 'N'): string {
  return `${id} ${number}${WORDINGS[id].unit ?? ''}`;
}

export function abilityEffect(id: AbilityId, number: number | 'N'): string {
  return WORDINGS[id].effect(number) + (ABILITIES[id].isSolvable ? '' : ', so its odds are only estimated');
}

export function idleAbilityWarnings(species: Species): string[] {
  return abilitiesIn(species.abilities)
    .filter(([id, number]) => !ABILITIES[id].canHappen(number, species))
    .map(([id, number]) => {
      const obstacle = WORDINGS[id].obstacle?.(species);
      return `${species.name}'s ${abilityText(id, number)} can never happen${obstacle ? `: ${obstacle}` : ''}`;
    });
}

/** The species whose one ability goes by a name of its own. */
const OWN_NAMES = new Map([['harry-potter', 'Hogwarts']]);

export function diceText({ dice, bonus }: DiceSum): string {
  const rolled = dice.map(({ count, sides }) => `${count}d${sides}`).join('+');
  if (rolled === '') return String(bonus);
  return bonus === 0 ? rolled : `${rolled}${bonus > 0 ? '+' : ''}${bonus}`;
}

/** A species' abilities, without their numbers if that is what it takes to fit the width. */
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

/** A species' abilities and, for one of the bestiary, its price and why one would pick it. */
export function speciesNotes(species: Species): string {
  const listing = listingsIn(BESTIARY).find((each) => each.species === species);
  const notes = listing ? [listing.reason, `Price ${listing.price}.`] : [];
  return [...abilitySentences(species), ...notes].join(' ') || 'No special ability.';
}

export function defaultName(speciesName: string, number: number): string {
  return `${speciesName} No.${number}`;
}

/** A default name already says the fighter's type. */
export function isDefaultName(name: string, speciesName: string): boolean {
  return name === defaultName(speciesName, Number(name.split('.').at(-1)));
}
