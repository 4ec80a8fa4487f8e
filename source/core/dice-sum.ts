import { LIMITS } from './limits';
import { sum } from './lists';

/** Dice of one size, such as 2d6. */
export interface DiceSpec {
  readonly count: number;
  readonly sides: number;
}

/** A sum such as 1d8+2d4-1, which may have no dice. A roll below 0 counts as 0. */
export interface DiceSum {
  /** The largest dice first. */
  readonly dice: readonly DiceSpec[];
  readonly bonus: number;
}

export function plainDice(count: number, sides: number): DiceSum {
  return { dice: [{ count, sides }], bonus: 0 };
}

/** What a roll counts as, when its dice show this much together. */
export function rollShowing(pips: number, { bonus }: DiceSum): number {
  return Math.max(0, pips + bonus);
}

export function diceCount({ dice }: DiceSum): number {
  return sum(dice, ({ count }) => count);
}

/** The most that the dice can show, without the bonus. */
export function mostPips({ dice }: DiceSum): number {
  return sum(dice, ({ count, sides }) => count * sides);
}

export function highestRoll(roll: DiceSum): number {
  return rollShowing(mostPips(roll), roll);
}

export function isWithinLimits(roll: DiceSum): boolean {
  return (
    roll.dice.every(({ count, sides }) => count >= 1 && sides >= 1 && sides <= LIMITS.diceSides) &&
    diceCount(roll) <= LIMITS.diceCount &&
    roll.bonus >= -LIMITS.roll &&
    highestRoll(roll) <= LIMITS.roll
  );
}

/** The same sum with this many dice fewer, down to none. */
export function withoutSmallest(roll: DiceSum, lost: number): DiceSum {
  if (lost <= 0) return roll;
  const dice: DiceSpec[] = [];
  let left = diceCount(roll) - lost;
  for (const { count, sides } of roll.dice) {
    if (left > 0) dice.push({ count: Math.min(count, left), sides });
    left -= count;
  }
  return { dice, bonus: roll.bonus };
}
