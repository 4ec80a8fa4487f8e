import { both, type Species, type Teams } from '../../arena/species';
import type { TournamentState } from '../../arena/tournament';
import { clamp } from '../../core/lists';
import { DuelTables, speciesIn, tablesAreAffordable } from './duel-table';
import { exactCost, ExactSolver } from './exact';
import { addTallies, estimateFrom, type Lineups, type Odds, type Progress, type Tally } from './odds';
import { DiceSimulator, TableSimulator } from './simulators';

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
    private readonly tables: DuelTables = new DuelTables(),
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

/** Shares of the full effort: for a duel's exact table, and for an estimate where the table costs more. */
export interface DuelBudget {
  readonly tableShare: number;
  readonly effort: number;
}

/** One duel of two fresh creatures: exact if the budget allows its table, and otherwise estimated. */
export function duelOdds(a: Species, b: Species, seed: string, budget: DuelBudget): Odds {
  const lineups = { a: [{ species: a }], b: [{ species: b }] };
  const calculator = new Calculator(lineups, budget.tableShare);
  return calculator.canSolve(lineups)
    ? calculator.odds(lineups, seed)
    : calculator.estimate(lineups, seed, budget.effort);
}

/** Up to this many fighters, the full effort, which is exact. Beyond, the whole match shares a few times that. */
const EXACT_FIGHTERS = 16;
const EFFORT_FOR_ALL = 4;

export interface OddsQuestion {
  readonly cast: Lineups;
  readonly lineups: Lineups;
  readonly seed: string;
  readonly effort: number;
}

/** What to ask for the odds at one point of a tournament: from the lineups alone, and never from the dice. */
export function oddsInputAt(teams: Teams, state: TournamentState): OddsQuestion {
  const lineups = both((team) =>
    [...state.lineups[team]].map(({ creature: { species, condition } }) => ({ species, condition })),
  );
  const isSmall = lineups.a.length + lineups.b.length <= EXACT_FIGHTERS;
  const effort = isSmall ? 1 : EFFORT_FOR_ALL / (teams.a.length + teams.b.length);
  const cast = both((team) => speciesIn(teams[team]).map((species) => ({ species })));
  return { cast, lineups, seed: 'odds', effort };
}
