import { type BotGame, type Policy, seedOfGame } from '../analysis/bots/play';
import { computerMove } from '../analysis/draft/computer';
import { listingsWith } from '../analysis/draft/listings';
import { reviewOrders, reviewSeries, weighOrders } from '../analysis/draft/review';
import { advise } from '../analysis/odds/advise';
import { Calculator, type OddsQuestion } from '../analysis/odds/calculator';
import { duelGrid } from '../analysis/odds/duel-grid';
import { speciesIn } from '../analysis/odds/duel-table';
import { fairMatch } from '../analysis/odds/fair-match';
import { forecast } from '../analysis/odds/forecast';
import type { Lineups, Odds, Progress } from '../analysis/odds/odds';
import { costsOf } from '../analysis/odds/cost';
import { both, type Species, type Squad, type Team } from '../arena/species';
import type { Content } from '../campaign/model/content';
import { BESTIARY, DRAFT_TERMS } from '../content/bestiary/index';
import { times } from '../core/lists';
import { modGame } from '../games/campaign/game';
import {
  hintFor,
  type PackedGame,
  remarkOnRound,
  reviewOf,
  unpackGame,
  verdictOn,
} from '../games/dungeon/coach';
import { dungeonNamed } from '../games/index';

interface BotBatch {
  readonly rules?: string;
  /** A mod's, in the place of `rules`. */
  readonly content?: Content;
  readonly policy: Policy;
  readonly difficulty?: number;
  readonly edition?: number;
  readonly seed: string;
  readonly first: number;
  readonly games: number;
  /** Whether each game's commands are wanted. */
  readonly save?: boolean;
}

let kept: { readonly key: string; readonly calculator: Calculator } | undefined;

/** Successive tasks are mostly about the same creatures, so their tables are kept. */
function calculatorFor(cast: Lineups): Calculator {
  const key = JSON.stringify(both((team) => speciesIn(cast[team])));
  if (kept?.key !== key) kept = { key, calculator: new Calculator(cast) };
  return kept.calculator;
}

function oddsOf({ cast, lineups, seed, effort }: OddsQuestion, progress?: Progress): Odds {
  return calculatorFor(cast).odds(lineups, seed, effort, progress);
}

/** The long computations. Inputs and results are plain data, so that they can cross to a worker thread. */
const TASKS = {
  odds: oddsOf,

  oddsOfEach: (questions: readonly OddsQuestion[], progress?: Progress) =>
    questions.map((question, index) => {
      progress?.(index / questions.length);
      return oddsOf(question);
    }),

  simulate: (input: { lineups: Lineups; games: number; seed: string }) =>
    calculatorFor(input.lineups).play(input.lineups, input.games, input.seed),

  advise: (input: { lineups: Lineups; team: Team }, progress?: Progress) =>
    advise(input.lineups, progress, input.team),

  forecast: (input: { squads: readonly Squad[] }, progress?: Progress) => forecast(input.squads, progress),

  fairMatch: (input: { species: readonly Species[]; size: number; seed: string }, progress?: Progress) =>
    fairMatch(input.species, input.size, input.seed, progress),

  duelGrid: (input: { species: readonly Species[]; seed: string }, progress?: Progress) =>
    duelGrid(input.species, input.seed, progress),

  draftListings: (own: readonly Species[], progress?: Progress) =>
    listingsWith(own, BESTIARY, DRAFT_TERMS.purse, progress),
  draftMove: computerMove,
  draftOrders: weighOrders,
  draftReview: reviewOrders,
  draftRecap: reviewSeries,

  costs: ({ species }: { species: readonly Species[] }, progress?: Progress) =>
    costsOf(species, BESTIARY, progress),

  /** Each by itself, so that whether a team is within a budget never depends on the other teams. */
  entryCosts: (species: readonly Species[], progress?: Progress) =>
    species.flatMap((each, index) => {
      progress?.(index / species.length);
      return costsOf([each], BESTIARY).costs;
    }),

  async hint(packed: PackedGame) {
    const { game, last } = await unpackGame(packed);
    return hintFor(game, last.frame);
  },
  async review(packed: PackedGame, progress?: Progress) {
    const { game, moments } = await unpackGame(packed);
    return reviewOf(game, moments, progress);
  },
  /** `start` ends at a moment of a review, `first` is that moment's `played`, and `again` the commands since. */
  async retry(input: { start: PackedGame; first: readonly string[]; again: readonly string[] }) {
    const { game, last } = await unpackGame(input.start);
    return verdictOn(game, last, input.first, input.again);
  },
  async slip(input: { start: PackedGame; commands: readonly string[] }) {
    const { game, last } = await unpackGame(input.start);
    return remarkOnRound(game, last, input.commands);
  },
  bot(
    { rules, content, policy, difficulty, edition, seed, first, games, save }: BotBatch,
    progress?: Progress,
  ): (BotGame & { commands: string[] })[] {
    const game = content ? modGame(content) : dungeonNamed(rules);
    return times(games, (index) => {
      progress?.(index / games);
      const commands: string[] = [];
      const keep = save ? (command: string) => commands.push(command) : undefined;
      return {
        ...game.playOut({ seed: seedOfGame(seed, first + index), difficulty, edition }, policy, keep),
        commands,
      };
    });
  },
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
type TaskReturn<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;
export type TaskResult<Name extends TaskName> = Awaited<TaskReturn<Name>>;

export function runTask<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
  progress?: Progress,
): TaskReturn<Name> {
  const task = TASKS[name] as (input: TaskInput<Name>, progress?: Progress) => TaskReturn<Name>;
  return task(input, progress);
}
