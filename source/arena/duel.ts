import type { Dice } from '../core/dice';
import { type Creature, RECOVERY_SIDES } from './creature';
import type { Both, Team } from './species';
import { against, type Blow, CHARMED, damageOf, type Footing, footingOf, strike } from './strike';

/** This many exchanges in a row that hurt nobody end a duel as a tie. */
export const STALEMATE = 100;

export interface Exchange {
  /** The blow that each team's fighter dealt. */
  readonly blows: Both<Blow>;
  readonly before: Both<Creature>;
  readonly after: Both<Creature>;
}

export interface DuelResult {
  readonly fighters: Both<Creature>;
  /** The winner, after its recovery. There is none after a tie. */
  readonly survivor: { readonly team: Team; readonly creature: Creature } | undefined;
}

export function fightDuel(
  start: Both<Creature>,
  dice: Dice,
  watch?: (exchange: Exchange) => void,
): DuelResult {
  const footings = { a: footingOf(start.a, start.b), b: footingOf(start.b, start.a) };
  let fighters = start;
  for (let quiet = 0; quiet < STALEMATE && !fighters.a.hasFallen && !fighters.b.hasFallen;) {
    const exchange = trade(fighters, footings, dice);
    watch?.(exchange);
    quiet = exchange.after.a === fighters.a && exchange.after.b === fighters.b ? quiet + 1 : 0;
    fighters = exchange.after;
  }
  if (fighters.a.hasFallen === fighters.b.hasFallen) return { fighters, survivor: undefined };
  const team = fighters.b.hasFallen ? 'a' : 'b';
  return {
    fighters,
    survivor: { team, creature: fighters[team].recovered(dice.between(1, RECOVERY_SIDES)) },
  };
}

function trade(before: Both<Creature>, footings: Both<Footing>, dice: Dice): Exchange {
  const byA = attack(before.a, before.b, footings.a, dice);
  const byB = attack(before.b, before.a, footings.b, dice);
  const blows = { a: against(byA, byB), b: against(byB, byA) };
  const after = { a: before.a.wounded(damageOf(blows.b)), b: before.b.wounded(damageOf(blows.a)) };
  return { blows, before, after };
}

function attack(attacker: Creature, defender: Creature, footing: Footing, dice: Dice): Blow {
  if (dice.chance(footing.charm)) return CHARMED;
  return strike(
    attacker,
    defender,
    dice.roll(attacker.species.attack),
    dice.roll(defender.defenseDice()),
    footing,
  );
}
