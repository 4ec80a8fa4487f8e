import { ABILITIES, ABILITY_IDS, type AbilityId } from '../arena/abilities/index';
import { InputError } from '../core/input-error';
import { abilityText } from '../text/arena/abilities';
import { listed, quoted } from '../text/words';
import { parseWhole } from './values';

const NOTHING = /^(none|n\/a|[-–—])$/i;
const BETWEEN = /[+,;&/|\r\n]|\band\b|(?<=[\d%)])\s+(?=[a-z])/;
const ANY_ABILITY = `(${ABILITY_IDS.join('|')})`;
/** An ability's word by itself, or with a number soon after it. Mere prose about charm is not one. */
const MENTION = new RegExp(`^${ANY_ABILITY}$|\\b${ANY_ABILITY}\\W{0,3}\\d`, 'i');

/** Splits a cell such as `Mob 4 + charm 25%` into what it lists. */
export function abilityPhrases(cell: string): string[] {
  if (NOTHING.test(cell)) return [];
  return cell
    .toLowerCase()
    .split(BETWEEN)
    .map((phrase) => phrase.trim())
    .filter(Boolean);
}

export function parseAbility(phrase: string): [AbilityId, number] {
  const [, word, number = ''] = /^([a-z]+)[\s:=(]*(.*?)%?\)?$/s.exec(phrase) ?? [];
  const id = ABILITY_IDS.find((candidate) => candidate === word);
  if (!id) throw new InputError(unknownAbility(phrase));
  return [id, parseWhole(number, ...ABILITIES[id].range, id)];
}

function unknownAbility(phrase: string): string {
  const forms = ABILITY_IDS.map((id) => abilityText(id, 'N'));
  return `unknown ability ${quoted(phrase)}; use ${listed(forms, 'or')}`;
}

export function mentionsAbility(text: string): boolean {
  return MENTION.test(text);
}
