import type { Scaling } from './content';
import type { Effect } from './effects';

/** Effects as content writes them, with the numbers for this power. */
export function scaled(effects: readonly Scaling[], power: number): Effect[] {
  return effects.map(({ perPower = 0, ...effect }) =>
    'amount' in effect ? { ...effect, amount: Math.ceil(effect.amount + perPower * power) } : effect,
  );
}
