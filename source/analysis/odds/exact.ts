import { verdictFor } from '../../arena/tournament';
import { remember } from '../../core/lists';
import { type ConditionScale, type DuelTable, type DuelTables, rungCount, speciesIn } from './duel-table';
import type { Chances, CreatureState, Lineups } from './odds';

/**
 * A fighter, given whom it has beaten so far. Once the results of all rounds are fixed, the survivors'
 * conditions are independent of each other, so one distribution for each is all that has to be tracked.
 */
class FighterSoFar {
  private meetings: Map<FighterSoFar, Meeting> | undefined;

  constructor(
    readonly scale: ConditionScale,
    /** The duel that the fighter last won, until its rungs are needed: most winners of a last round never fight again. */
    private known: Float64Array | Meeting,
  ) {}

  /** The chance that the fighter is on each rung. */
  get rungs(): Float64Array {
    if (this.known instanceof Meeting) this.known = this.known.rungsOf(this);
    return this.known;
  }

  /** The duel with a rival, in which this fighter is Team A's. */
  meet(rival: FighterSoFar, tables: DuelTables): Meeting {
    this.meetings ??= new Map();
    let meeting = this.meetings.get(rival);
    if (!meeting) {
      meeting = new Meeting(this, rival, tables.duel(this.scale, rival.scale));
      this.meetings.set(rival, meeting);
    }
    return meeting;
  }
}

/** The duel of two fighters, given whom each has beaten. */
class Meeting {
  readonly chances: Chances;
  readonly winnerA: FighterSoFar;
  readonly winnerB: FighterSoFar;

  constructor(
    private readonly a: FighterSoFar,
    private readonly b: FighterSoFar,
    private readonly table: DuelTable,
  ) {
    this.chances = table.chancesFrom(a.rungs, b.rungs);
    this.winnerA = new FighterSoFar(a.scale, this);
    this.winnerB = new FighterSoFar(b.scale, this);
  }

  rungsOf(winner: FighterSoFar): Float64Array {
    const team = winner === this.winnerA ? 'a' : 'b';
    const rungs = this.table.winsFrom(this.a.rungs, this.b.rungs, team);
    const chance = this.chances[team];
    for (let rung = 0; rung < rungs.length; rung++) rungs[rung]! /= chance;
    return rungs;
  }
}

/** One solver remembers its duels, so lineups that begin alike share their work. */
export class ExactSolver {
  private readonly newcomers = new Map<string, FighterSoFar>();

  constructor(private readonly tables: DuelTables) {}

  solve(lineups: Lineups): Chances {
    const a = lineups.a.map((fighter) => this.newcomer(fighter));
    const b = lineups.b.map((fighter) => this.newcomer(fighter));
    const total = { a: 0, b: 0, draw: 0 };

    // Each round takes one fighter from each side, so the round's number is the index of both heads.
    const visit = (round: number, endA: number, endB: number, chance: number): void => {
      const verdict = verdictFor(endA - round, endB - round);
      // Most visits end here, and `total[verdict]` would slow the whole solver by a tenth.
      if (verdict === 'a') total.a += chance;
      else if (verdict === 'b') total.b += chance;
      else if (verdict) total.draw += chance;
      else if (chance > 0) fight(round, endA, endB, chance);
    };
    const fight = (round: number, endA: number, endB: number, chance: number): void => {
      const { chances, winnerA, winnerB } = a[round]!.meet(b[round]!, this.tables);
      a[endA] = winnerA;
      visit(round + 1, endA + 1, endB, chance * chances.a);
      b[endB] = winnerB;
      visit(round + 1, endA, endB + 1, chance * chances.b);
      visit(round + 1, endA, endB, chance * chances.draw);
    };
    visit(0, a.length, b.length, 1);
    return { a: Math.min(1, total.a), b: Math.min(1, total.b), draw: Math.min(1, total.draw) };
  }

  private newcomer({ species, condition }: CreatureState): FighterSoFar {
    const scale = this.tables.scale(species);
    const rung = scale.rungOf(condition);
    return remember(
      this.newcomers,
      `${species.id} ${rung}`,
      () => new FighterSoFar(scale, new Float64Array(scale.size).fill(1, rung, rung + 1)),
    );
  }
}

/** The cost of solving 8 against 8 with the five creatures at their worst is 1. */
export function exactCost({ a, b }: Lineups): number {
  const rungs = (lineup: readonly CreatureState[]): number =>
    Math.max(30, ...speciesIn(lineup).map(rungCount));
  return (
    (resultSequences(a.length, b.length) / resultSequences(8, 8)) * (Math.max(rungs(a), rungs(b)) / 30) ** 3
  );
}

/** How many ways the rounds can go: the Delannoy number. */
function resultSequences(sizeA: number, sizeB: number): number {
  let [total, term] = [1, 1];
  for (let ties = 1; ties <= Math.min(sizeA, sizeB); ties++) {
    term *= (2 * (sizeA - ties + 1) * (sizeB - ties + 1)) / ties ** 2;
    total += term;
  }
  return total;
}
