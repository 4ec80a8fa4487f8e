import { STALEMATE } from '../../arena/duel';
import type { Team } from '../../arena/species';
import { against } from '../../arena/strike';
import { at } from '../../core/lists';
import { type DamageChance, woundsBy } from './blows';
import { FALLEN, type Ladder } from './ladder';
import type { Chances } from './odds';

/**
 * The exact outcomes of the duel between two species, from every pair of rungs. A row holds the chance
 * that A wins and recovers to each of its rungs, then the same for B, then the chance of a tie.
 */
export class DuelTable {
  readonly width: number;
  readonly rows: Float64Array;
  /** For each pair of rungs, the chances that A wins, that B wins, and of a tie. */
  private readonly results: Float64Array;

  constructor(
    readonly a: Ladder,
    readonly b: Ladder,
  ) {
    this.width = a.size + b.size + 1;
    this.rows = new Float64Array(a.size * b.size * this.width);
    this.results = new Float64Array(a.size * b.size * 3);
    const woundsOnA = woundsBy(at(b.creatures, 0), a);
    const woundsOnB = woundsBy(at(a.creatures, 0), b);
    const winsOfA = a.creatures.map((creature) => a.recoveries(creature));
    const winsOfB = b.creatures.map((creature) => b.recoveries(creature).map((rung) => a.size + rung));
    // Wounds lead only to lower rungs, whose rows are then already known.
    for (let rungA = 0; rungA < a.size; rungA++) {
      for (let rungB = 0; rungB < b.size; rungB++) {
        this.solve(rungA, rungB, at(woundsOnA, rungA), at(woundsOnB, rungB), winsOfA, winsOfB);
      }
    }
  }

  row(rungA: number, rungB: number): Float64Array {
    const start = (rungA * this.b.size + rungB) * this.width;
    return this.rows.subarray(start, start + this.width);
  }

  /** How the duel ends, given the chance that each fighter is on each of its rungs. */
  chancesFrom(rungsA: Float64Array, rungsB: Float64Array): Chances {
    const { results } = this;
    let a = 0;
    let b = 0;
    let draw = 0;
    for (let rungA = 0; rungA < rungsA.length; rungA++) {
      if (rungsA[rungA] === 0) continue;
      for (let rungB = 0, cell = rungA * rungsB.length * 3; rungB < rungsB.length; rungB++, cell += 3) {
        const weight = rungsA[rungA]! * rungsB[rungB]!;
        a += weight * results[cell]!;
        b += weight * results[cell + 1]!;
        draw += weight * results[cell + 2]!;
      }
    }
    return { a, b, draw };
  }

  /** Given the same, the chance that one side wins and recovers to each of its rungs. */
  winsFrom(rungsA: Float64Array, rungsB: Float64Array, winner: Team): Float64Array {
    const { rows, width } = this;
    const wins = new Float64Array(this[winner].size);
    const offset = winner === 'a' ? 0 : rungsA.length;
    for (let rungA = 0; rungA < rungsA.length; rungA++) {
      if (rungsA[rungA] === 0) continue;
      for (let rungB = 0; rungB < rungsB.length; rungB++) {
        const weight = rungsA[rungA]! * rungsB[rungB]!;
        if (weight > 0) addScaled(wins, rows, (rungA * rungsB.length + rungB) * width + offset, weight);
      }
    }
    return wins;
  }

  private solve(
    rungA: number,
    rungB: number,
    onA: DamageChance[],
    onB: DamageChance[],
    winsOfA: number[][],
    winsOfB: number[][],
  ): void {
    const { rows, width } = this;
    const row = this.row(rungA, rungB);
    const tie = width - 1;
    let quiet = 0;
    let eventful = 0;
    for (const woundA of onA) {
      for (const woundB of onB) {
        const chance = woundA.chance * woundB.chance;
        const nextA = against(woundA.blow, woundB.blow) === woundA.blow ? woundA.rung : rungA;
        const nextB = against(woundB.blow, woundA.blow) === woundB.blow ? woundB.rung : rungB;
        if (nextA === rungA && nextB === rungB) {
          quiet += chance;
          continue;
        }
        eventful += chance;
        if (nextA === FALLEN && nextB === FALLEN) row[tie]! += chance;
        else if (nextB === FALLEN) spread(row, at(winsOfA, nextA), chance);
        else if (nextA === FALLEN) spread(row, at(winsOfB, nextB), chance);
        else addScaled(row, rows, (nextA * this.b.size + nextB) * width, chance);
      }
    }
    // Quiet exchanges repeat until one is eventful, or until there have been enough for a stalemate.
    const stalemate = eventful > 0 ? Math.min(1, quiet) ** STALEMATE : 1;
    const scale = eventful > 0 ? (1 - stalemate) / eventful : 0;
    for (let outcome = 0; outcome < width; outcome++) row[outcome]! *= scale;
    row[tie]! += stalemate;

    const results = (rungA * this.b.size + rungB) * 3;
    row.forEach((chance, outcome) => {
      this.results[results + (outcome < this.a.size ? 0 : outcome < tie ? 1 : 2)]! += chance;
    });
  }
}

function spread(row: Float64Array, outcomes: readonly number[], chance: number): void {
  for (const outcome of outcomes) row[outcome]! += chance / outcomes.length;
}

function addScaled(total: Float64Array, source: Float64Array, start: number, factor: number): void {
  for (let index = 0; index < total.length; index++) total[index]! += factor * source[start + index]!;
}
