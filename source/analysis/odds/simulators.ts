import { createCreature } from '../../arena/creature';
import { fightDuel } from '../../arena/duel';
import { both, type Both } from '../../arena/species';
import { verdictFor } from '../../arena/tournament';
import { SeededDice } from '../../core/dice';
import { diceCount } from '../../core/dice-sum';
import { at, sum } from '../../core/lists';
import { type ConditionScale, type DuelTable, type DuelTables, speciesIn } from './duel-table';
import type { CreatureState, Lineups, Tally } from './odds';

/** The rungs of all the species of one team, numbered in one row. */
class Numbering {
  readonly starts = new Map<ConditionScale, number>();
  readonly size: number = 0;

  constructor(
    lineup: readonly CreatureState[],
    private readonly tables: DuelTables,
  ) {
    for (const scale of speciesIn(lineup).map((species) => tables.scale(species))) {
      this.starts.set(scale, this.size);
      this.size += scale.size;
    }
  }

  numberOf({ species, condition }: CreatureState): number {
    const scale = this.tables.scale(species);
    return this.starts.get(scale)! + scale.rungOf(condition);
  }
}

// An outcome is the survivor's number, shifted left by two, and one bit for each team that keeps a fighter.
const A_SURVIVES = 1;
const B_SURVIVES = 2;
const THRESHOLD_RANGE = 2 ** 22;

function bitsFor(table: DuelTable): number {
  return Math.ceil(Math.log2(table.width));
}

/** Plays tournaments without dice: one draw a round, from the exact outcomes of that very duel. */
export class TableSimulator {
  private readonly numbers: Both<Numbering>;
  /** Where the alias table of each pair of fighters starts, in columns, and the log2 of its length. */
  private readonly index: Int32Array;
  /** For each column: its threshold, the outcome below it, and the outcome from it up. */
  private readonly columns: Int32Array;
  private used = 0;

  /** The simulator can play any lineups that are made of the species in `lineups`. */
  constructor(lineups: Lineups, tables: DuelTables) {
    this.numbers = both((team) => new Numbering(lineups[team], tables));
    this.index = new Int32Array(this.numbers.a.size * this.numbers.b.size);
    const duels = [...this.numbers.a.starts].flatMap(([scaleA, startA]) =>
      [...this.numbers.b.starts].map(([scaleB, startB]) => ({
        table: tables.duel(scaleA, scaleB),
        startA,
        startB,
      })),
    );
    this.columns = new Int32Array(
      3 * sum(duels, ({ table }) => table.a.size * table.b.size * 2 ** bitsFor(table)),
    );
    for (const { table, startA, startB } of duels) this.addDuel(table, startA, startB);
  }

  play(lineups: Lineups, games: number, seed: string): Tally {
    const [sizeA, sizeB] = [lineups.a.length, lineups.b.length];
    // Winners are appended, never overwritten, so one copy of the starting lineups serves every game.
    const queues = both((team) => {
      const queue = new Int32Array(2 * (sizeA + sizeB));
      queue.set(lineups[team].map((fighter) => this.numbers[team].numberOf(fighter)));
      return queue;
    });
    const { a, b } = queues;
    const { index, columns } = this;
    const stride = this.numbers.b.size;
    const dice = SeededDice.from(seed);
    // sfc32, seeded by the dice and inlined, because a call per round would be most of the cost.
    const word = (): number => dice.between(0, 2 ** 32 - 1) | 0;
    let [x, y, z, counter] = [word(), word(), word(), word()];
    const tally = { a: 0, b: 0, draw: 0 };

    for (let game = 0; game < games; game++) {
      let round = 0;
      let endA = sizeA;
      let endB = sizeB;
      for (; round < endA && round < endB; round++) {
        const random = (((x + y) | 0) + counter) | 0;
        counter = (counter + 1) | 0;
        x = y ^ (y >>> 9);
        y = (z + (z << 3)) | 0;
        z = (((z << 21) | (z >>> 11)) + random) | 0;

        const entry = index[a[round]! * stride + b[round]!]!;
        const column = 3 * ((entry >>> 4) + (random >>> (32 - (entry & 15))));
        const isAbove = (columns[column]! - 1 - (random & (THRESHOLD_RANGE - 1))) >>> 31;
        const outcome = columns[column + 1 + isAbove]!;
        // No branches: the survivor is written behind both lineups, and only one of them grows.
        a[endA] = b[endB] = outcome >> 2;
        endA += outcome & A_SURVIVES;
        endB += (outcome & B_SURVIVES) >> 1;
      }
      tally[verdictFor(endA - round, endB - round)!]++;
    }
    return tally;
  }

  private addDuel(table: DuelTable, startA: number, startB: number): void {
    const outcomeOf = (place: number): number => {
      if (place < table.a.size) return ((startA + place) << 2) | A_SURVIVES;
      return place < table.width - 1 ? ((startB + place - table.a.size) << 2) | B_SURVIVES : 0;
    };
    const bits = bitsFor(table);
    for (let rungA = 0; rungA < table.a.size; rungA++) {
      for (let rungB = 0; rungB < table.b.size; rungB++) {
        this.index[(startA + rungA) * this.numbers.b.size + startB + rungB] = (this.used << 4) | bits;
        aliasColumns(table.row(rungA, rungB), 2 ** bits).forEach(({ keep, other }, place) => {
          const column = 3 * this.used++;
          this.columns[column] = Math.round(Math.min(1, keep) * THRESHOLD_RANGE);
          this.columns[column + 1] = outcomeOf(place);
          this.columns[column + 2] = outcomeOf(other);
        });
      }
    }
  }
}

/** One column of an alias table: it yields itself with the chance `keep`, and otherwise `other`. */
interface AliasSlot {
  keep: number;
  other: number;
}

/** Vose's method: any distribution as equally likely columns of at most two outcomes each. */
function aliasColumns(chances: ArrayLike<number>, count: number): AliasSlot[] {
  const columns = Array.from({ length: count }, (_, index) => ({
    keep: (chances[index] ?? 0) * count,
    other: index,
  }));
  const short: number[] = [];
  const tall: number[] = [];
  columns.forEach(({ keep }, index) => (keep < 1 ? short : tall).push(index));
  while (short.length > 0 && tall.length > 0) {
    const taker = at(columns, short.pop()!);
    taker.other = tall.pop()!;
    const giver = at(columns, taker.other);
    giver.keep -= 1 - taker.keep;
    (giver.keep < 1 ? short : tall).push(taker.other);
  }
  return columns;
}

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
