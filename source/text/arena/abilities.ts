import { abilitiesIn, ABILITIES, type AbilityId } from '../../arena/abilities';
import type { Species } from '../../arena/species';
import { highestRoll } from '../../core/dice-sum';

interface Wording {
  /** What follows its number. */
  readonly unit?: '%';
  readonly effect: (number: number) => string;
  /** Why it can never happen, for a species of which its `canHappen` says so. */
  readonly obstacle?: (species: Species) => string;
}

const WORDINGS: Readonly<Record<AbilityId, Wording>> = {
  charm: { unit: '%', effect: (number) => `${number}% of attacks on it are never made` },
  glare: {
    effect: (number) => `an attack roll of ${number} or more turns its target to stone`,
    obstacle: ({ attack }) => `its highest attack roll is ${highestRoll(attack)}`,
  },
  mob: {
    effect: (number) => `one defense die fewer for each ${number} strength lost`,
    obstacle: ({ defense }) =>
      defense.dice.length === 0 ? 'its defense has no dice' : 'it falls before it has lost that much',
  },
  revive: { effect: (number) => `gets up once, with ${number} strength` },
};

/** As a creature file has it: `charm 50%`. */
export function abilityText(id: AbilityId, number: number | 'N'): string {
  return `${id} ${number}${WORDINGS[id].unit ?? ''}`;
}

export function abilityEffect(id: AbilityId, number: number): string {
  return WORDINGS[id].effect(number);
}

export function idleAbilityWarnings(species: Species): string[] {
  return abilitiesIn(species.abilities)
    .filter(([id, number]) => !ABILITIES[id].canHappen(number, species))
    .map(([id, number]) => {
      const obstacle = WORDINGS[id].obstacle?.(species);
      return `${species.name}'s ${abilityText(id, number)} can never happen${obstacle ? `: ${obstacle}` : ''}`;
    });
}
