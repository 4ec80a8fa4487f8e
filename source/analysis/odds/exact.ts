import { verdictFor } from '../../arena/tournament';
import { remember } from '../../core/lists';
import { addScaled, type DuelTable } from './duel-table';
import { type Ladder, rungCount } from './ladder';
import type { Chances, Contender, Lineups } from './odds';
import { speciesIn, type Tables } from './tables';

/**
 * A fighter, given whom it has beaten so far. Once the results of all rounds are fixed, the survivors'
 * conditions are independent of each other, so one distribution for each is all that has to be tracked.
 */
interface History {
  readonly ladder: Ladder;
  /** The duel that it last won, if any. */
  readonly origin?: { readonly meeting: Meeting; readonly asA: boolean };
  /** Worked out on demand: most winners of a last round never fight again. */
  rungs?: Float64Array;
  /** Only for Team A's fighters: their duels so far, by opponent. */
  meetings?: Map<History, Meeting>;
}

interface Meeting {
  readonly a: History;
  readonly b: History;
  readonly table: DuelTable;
  readonly chanceA: number;
  readonly chanceB: number;
  readonly chanceTie: number;
  winnerA?: History;
  winnerB?: History;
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
    const visit = (round: number, chance: number): void => {
      if (chance === 0) return;
      const verdict = verdictFor(a.length - round, b.length - round);
      if (verdict) {
        total[verdict] += chance;
        return;
      }
      const meeting = this.meet(a[round]!, b[round]!);
      a.push((meeting.winnerA ??= { ladder: meeting.a.ladder, origin: { meeting, asA: true } }));
      visit(round + 1, chance * meeting.chanceA);
      a.pop();
      b.push((meeting.winnerB ??= { ladder: meeting.b.ladder, origin: { meeting, asA: false } }));
      visit(round + 1, chance * meeting.chanceB);
      b.pop();
      visit(round + 1, chance * meeting.chanceTie);
    };
    visit(0, 1);
    return { a: Math.min(1, total.a), b: Math.min(1, total.b), draw: Math.min(1, total.draw) };
  }

  private newcomer({ species, condition }: Contender): History {
    const ladder = this.tables.ladder(species);
    const rung = ladder.rungOf(condition);
    return remember(this.newcomers, `${species.id} ${rung}`, () => ({
      ladder,
      rungs: new Float64Array(ladder.size).fill(1, rung, rung + 1),
    }));
  }

  private meet(a: History, b: History): Meeting {
    a.meetings ??= new Map();
    let meeting = a.meetings.get(b);
    if (!meeting) a.meetings.set(b, (meeting = weigh(a, b, this.tables.duel(a.ladder, b.ladder))));
    return meeting;
  }
}

function weigh(a: History, b: History, table: DuelTable): Meeting {
  const [rungsA, rungsB, { results }] = [rungsOf(a), rungsOf(b), table];
  let [chanceA, chanceB, chanceTie] = [0, 0, 0];
  for (let rungA = 0; rungA < rungsA.length; rungA++) {
    for (let rungB = 0, cell = rungA * rungsB.length * 3; rungB < rungsB.length; rungB++, cell += 3) {
      const weight = rungsA[rungA]! * rungsB[rungB]!;
      chanceA += weight * results[cell]!;
      chanceB += weight * results[cell + 1]!;
      chanceTie += weight * results[cell + 2]!;
    }
  }
  return { a, b, table, chanceA, chanceB, chanceTie, winnerA: undefined, winnerB: undefined };
}

function rungsOf(history: History): Float64Array {
  if (history.rungs) return history.rungs;
  const { meeting, asA } = history.origin!;
  const { rows, width } = meeting.table;
  const [rungsA, rungsB] = [rungsOf(meeting.a), rungsOf(meeting.b)];
  const [offset, chance] = asA ? [0, meeting.chanceA] : [rungsA.length, meeting.chanceB];
  const rungs = new Float64Array(history.ladder.size);
  for (let rungA = 0; rungA < rungsA.length; rungA++) {
    for (let rungB = 0; rungB < rungsB.length; rungB++) {
      const weight = rungsA[rungA]! * rungsB[rungB]!;
      if (weight > 0) addScaled(rungs, rows, (rungA * rungsB.length + rungB) * width + offset, weight);
    }
  }
  for (let rung = 0; rung < rungs.length; rung++) rungs[rung]! /= chance;
  return (history.rungs = rungs);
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
