import type { Species } from '../../arena/species';
import { clamp } from '../../core/lists';
import { DiceSimulator } from './dice-simulator';
import { exactCost, ExactSolver } from './exact';
import { addTallies, estimateFrom, type Lineups, type Odds, type Progress, type Tally } from './odds';
import { TableSimulator } from './table-simulator';
import { Tables, tablesAreAffordable } from './tables';

/** What an estimate may spend at full effort, about a second's work either way. */
const ROUNDS_BY_TABLE = 6e7;
const WORK_BY_DICE = 1.2e8;
const MOST_GAMES = 1_000_000;
const STEPS = 20;

/**
 * Answers questions about any lineups made of the species in `cast`, and keeps its tables between them.
 * How it answers depends on the lineups and the effort asked for (1 is full), never on the clock.
 */
export class Calculator {
  private readonly hasTables: boolean;
  private tableSimulator: TableSimulator | undefined;

  constructor(
    private readonly cast: Lineups,
    tableShare: number = 1,
    private readonly tables: Tables = new Tables(),
  ) {
    this.hasTables = tablesAreAffordable(cast, tableShare);
  }

  canSolve(lineups: Lineups, effort: number = 1): boolean {
    return this.hasTables && exactCost(lineups) <= effort;
  }

  solver(): ExactSolver {
    return new ExactSolver(this.tables);
  }

  odds(lineups: Lineups, seed: string, effort: number = 1, progress?: Progress): Odds {
    if (this.canSolve(lineups, effort)) return { ...this.solver().solve(lineups), exact: true };
    return this.estimate(lineups, seed, effort, progress);
  }

  estimate(lineups: Lineups, seed: string, effort: number, progress?: Progress): Odds {
    const rounds = lineups.a.length + lineups.b.length;
    const most = this.hasTables
      ? clamp(Math.round((effort * ROUNDS_BY_TABLE) / rounds), STEPS, MOST_GAMES)
      : MOST_GAMES;
    const byDice = new DiceSimulator();
    let tally: Tally = { a: 0, b: 0, draw: 0 };
    for (let games = 0, done = 0; done < 1;) {
      // By dice the cost of a game is unknown, so the batches start at one and grow.
      const batch = Math.min(most - games, Math.ceil(this.hasTables ? most / STEPS : (games + 1) / 4));
      tally = addTallies(tally, (this.hasTables ? this : byDice).play(lineups, batch, `${games}/${seed}`));
      games += batch;
      done = Math.min(1, Math.max(games / most, byDice.work / (effort * WORK_BY_DICE)));
      progress?.(done);
    }
    return estimateFrom(tally);
  }

  play(lineups: Lineups, games: number, seed: string): Tally {
    if (!this.hasTables) return new DiceSimulator().play(lineups, games, seed);
    this.tableSimulator ??= new TableSimulator(this.cast, this.tables);
    return this.tableSimulator.play(lineups, games, seed);
  }
}

/** One duel of two fresh creatures: exact if the budget allows its table, and otherwise estimated. */
export function duelOdds(
  a: Species,
  b: Species,
  seed: string,
  budget: { tableShare: number; effort: number },
): Odds {
  const lineups = { a: [{ species: a }], b: [{ species: b }] };
  const calculator = new Calculator(lineups, budget.tableShare);
  return calculator.canSolve(lineups)
    ? calculator.odds(lineups, seed)
    : calculator.estimate(lineups, seed, budget.effort);
}
