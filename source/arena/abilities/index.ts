import { aim } from './aim';
import { charm } from './charm';
import { glare } from './glare';
import { mob } from './mob';
import { pierce } from './pierce';
import { rage } from './rage';
import { regenerate } from './regenerate';
import { revive } from './revive';
import { slayer } from './slayer';
import { sting } from './sting';
import { ward } from './ward';

/** Every ability, by the word that files use for it. Where two override one method, the later is asked first. */
export const ABILITIES = { charm, glare, mob, revive, pierce, sting, ward, slayer, aim, regenerate, rage };

export type AbilityId = keyof typeof ABILITIES;
export const ABILITY_IDS = Object.keys(ABILITIES) as readonly AbilityId[];

/** The number of each ability that a species has. */
export type Abilities = Readonly<Partial<Record<AbilityId, number>>>;

/** In the order in which they were written. */
export function abilitiesIn(abilities: Abilities): [AbilityId, number][] {
  return Object.entries(abilities) as [AbilityId, number][];
}
