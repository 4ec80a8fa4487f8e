import { type DiceSum, isWithinLimits } from '../core/dice-sum';
import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import { quoted, withCommas } from '../text/words';
import { numberIn } from './values';

const DICE = /^(\d*)\s*d\s*(\d+)$/i;

/** Reads a sum of dice and numbers, such as `2d6+3`, `d20 - 1` or `4`. The order of its terms does not matter. */
export function parseDice(text: string, what: string): DiceSum {
  const refusal = (rule: string): InputError => new InputError(`${what} must ${rule}, not ${quoted(text)}`);
  const counts = new Map<number, number>();
  let bonus = 0;
  const signed = text.normalize('NFKC').replace(/[\u2010-\u2015\u2212]/g, '-');
  // The sign in a spreadsheet's 4E+00 does not start a term.
  for (const term of signed.trim().split(/(?<!e)(?=[+-])/i)) {
    const [isSubtracted, unsigned] = [term.startsWith('-'), term.replace(/^[+-]/, '').trim()];
    const dice = DICE.exec(unsigned);
    if (dice) {
      const [count, sides] = [Number(dice[1] || 1), Number(dice[2])];
      if (isSubtracted) throw refusal('add its dice and subtract only numbers');
      counts.set(sides, (counts.get(sides) ?? 0) + count);
    } else {
      const number = numberIn(unsigned);
      if (!Number.isSafeInteger(number)) throw refusal('be dice and whole numbers, such as 2d6, 1d8+3 or 4');
      bonus += isSubtracted ? -number : number;
    }
  }
  const dice = [...counts].map(([sides, count]) => ({ count, sides }));
  const sum = { dice: dice.sort((one, other) => other.sides - one.sides), bonus };
  if (isWithinLimits(sum)) return sum;
  throw refusal(
    `have dice from 1d1 up to ${LIMITS.diceCount}d${LIMITS.diceSides} in all, and stay within ${withCommas(LIMITS.roll)}`,
  );
}
