import { type Dice, LoadedDice, SeededDice } from '../../core/dice';
import { sum, times } from '../../core/lists';
import { Change } from '../../dungeon/change';
import { healthOf } from '../../dungeon/combatant';
import type { RuleSet } from '../../dungeon/rule-set';
import { harmToCome } from '../bots/appraise';
import { withoutRewards } from '../bots/playout';
import type { PlayedMove } from './moves';

const REROLLS = 16;

/** The health that a choice's dice gave, against other dice. Undefined if there was no miss, trap or gamble at stake. */
export function luckIn(rules: RuleSet, { before, action, after }: PlayedMove): number | undefined {
  const phase = before.fight ? withoutRewards(rules.fight) : rules.phases[before.phase];
  // A walk to a new floor or into a fight rolls dice too, but for what waits there.
  const isArrival = !before.fight && (after.fight !== null || after.depth !== before.depth);
  if (action.verb === 'flee' || isArrival || String(before.dice) === String(after.dice)) return undefined;
  const valueWith = (dice: Dice): number => {
    const change = new Change(before, dice);
    phase?.apply(change, action);
    // A lost game has no fight left, which must not look like a win.
    return healthOf(change.party) - harmToCome(change.party.size > 0 ? change.current : before);
  };
  const loaded = new LoadedDice('highest');
  valueWith(loaded);
  if (loaded.lastChance === 0) return undefined;
  const others = SeededDice.from(`luck/${String(before.dice)}`);
  const rerolls = times(REROLLS, () => valueWith(others));
  return valueWith(new SeededDice(before.dice)) - sum(rerolls, (value) => value) / REROLLS;
}
