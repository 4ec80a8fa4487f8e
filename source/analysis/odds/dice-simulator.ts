import { createCreature } from '../../arena/creatures';
import { fightDuel } from '../../arena/duel';
import { both } from '../../arena/species';
import { verdictFor } from '../../arena/tournament';
import { SeededDice } from '../../core/dice';
import { diceCount } from '../../core/dice-sum';
import { at, sum } from '../../core/lists';
import type { Lineups, Tally } from './odds';

/** An exchange costs about as much as rolling this many dice, besides those that it rolls. */
const EXCHANGE_WORK = 12;

/** Plays tournaments die by die, for creatures too large for duel tables. */
export class DiceSimulator {
  /** All the work done so far, in dice rolled. It depends on the input alone, unlike the time taken. */
  work = 0;

  play(lineups: Lineups, games: number, seed: string): Tally {
    const dice = SeededDice.from(seed);
    const start = both((team) =>
      lineups[team].map(({ species, condition }) => createCreature(species, condition)),
    );
    const tally = { a: 0, b: 0, draw: 0 };
    for (let game = 0; game < games; game++) {
      const queues = both((team) => [...start[team]]);
      let round = 0;
      for (; round < queues.a.length && round < queues.b.length; round++) {
        const heads = { a: at(queues.a, round), b: at(queues.b, round) };
        const [a, b] = [heads.a.species, heads.b.species];
        const cost = EXCHANGE_WORK + sum([a.attack, a.defense, b.attack, b.defense], diceCount);
        const { survivor } = fightDuel(heads, dice, () => (this.work += cost));
        if (survivor) queues[survivor.team].push(survivor.creature);
      }
      tally[verdictFor(queues.a.length - round, queues.b.length - round)!]++;
    }
    return tally;
  }
}
