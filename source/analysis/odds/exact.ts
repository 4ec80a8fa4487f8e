import { verdictFor } from '../../arena/tournament';
import { remember } from '../../core/lists';
import type { DuelTable } from './duel-table';
import { type Ladder, rungCount } from './ladder';
import type { Chances, Contender, Lineups } from './odds';
import { speciesIn, type Tables } from './tables';

/**
 * A fighter, given whom it has beaten so far. Once the results of all rounds are fixed, the survivors'
 * conditions are independent of each other, so one distribution for each is all that has to be tracked.
 */
class History {
  private meetings: Map<History, Meeting> | undefined;

  constructor(
    readonly ladder: Ladder,
    /** The duel that it last won, until its rungs are needed: most winners of a last round never fight again. */
    private known: Float64Array | Meeting,
  ) {}

  /** The chance that it is on each rung. */
  get rungs(): Float64Array {
    if (this.known instanceof Meeting) this.known = this.known.rungsOf(this);
    return this.known;
  }

  /** As Team A's fighter. */
  meet(rival: History, tables: Tables): Meeting {
    this.meetings ??= new Map();
    let meeting = this.meetings.get(rival);
    if (!meeting) {
      meeting = new Meeting(this, rival, tables.duel(this.ladder, rival.ladder));
      this.meetings.set(rival, meeting);
    }
    return meeting;
  }
}

/** The duel of two such fighters. */
class Meeting {
  readonly chances: Chances;
  readonly winnerA: History;
  readonly winnerB: History;

  constructor(
    private readonly a: History,
    private readonly b: History,
    private readonly table: DuelTable,
  ) {
    this.chances = table.chancesFrom(a.rungs, b.rungs);
    this.winnerA = new History(a.ladder, this);
    this.winnerB = new History(b.ladder, this);
  }

  rungsOf(winner: History): Float64Array {
    const team = winner === this.winnerA ? 'a' : 'b';
    const rungs = this.table.winsFrom(this.a.rungs, this.b.rungs, team);
    const chance = this.chances[team];
    for (let rung = 0; rung < rungs.length; rung++) rungs[rung]! /= chance;
    return rungs;
  }
}

/** One solver remembers its duels, so lineups that begin alike share their work. */
export class ExactSolver {
  private readonly newcomers = new Map<string, History>();

  constructor(private readonly tables: Tables) {}

  solve(lineups: Lineups): Chances {
    const a = lineups.a.map((contender) => this.newcomer(contender));
    const b = lineups.b.map((contender) => this.newcomer(contender));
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

  private newcomer({ species, condition }: Contender): History {
    const ladder = this.tables.ladder(species);
    const rung = ladder.rungOf(condition);
    return remember(
      this.newcomers,
      `${species.id} ${rung}`,
      () => new History(ladder, new Float64Array(ladder.size).fill(1, rung, rung + 1)),
    );
  }
}

/** The cost of solving 8 against 8 with the five creatures at their worst is 1. */
export function exactCost({ a, b }: Lineups): number {
  const rungs = (lineup: readonly Contender[]): number => Math.max(30, ...speciesIn(lineup).map(rungCount));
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
