import { abilitiesIn, ABILITIES, type AbilityId } from '../../arena/abilities';
import { GIANT } from '../../arena/abilities/slayer';
import type { Species } from '../../arena/species';
import { highestRoll } from '../../core/dice-sum';

interface Wording {
  /** What follows its number. */
  readonly unit?: '%';
  readonly effect: (number: number | 'N') => string;
  /** Why it can never happen, for a species of which its `canHappen` says so. */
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

/** As a creature file has it: `charm 50%`. */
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
