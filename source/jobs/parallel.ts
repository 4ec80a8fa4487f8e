import { tablesAreAffordable } from '../analysis/odds/duel-table';
import { addTallies, estimateFrom, type Lineups, type Odds, type Progress } from '../analysis/odds/odds';
import type { Species } from '../arena/species';
import { at, times } from '../core/lists';
import { host } from '../host/index';
import { runTask, type TaskInput, type TaskName, type TaskResult } from './tasks';
import { Thread } from './thread';

const MOST_THREADS = 8;

interface Split<Name extends TaskName> {
  readonly total: number;
  /** The size of a batch is fixed by the input, so that the results are the same on any number of cores. */
  readonly batchSize: number;
  /** A worker has its start-up to earn back, so there is one only for every this many batches. */
  readonly batchesPerThread: number;
  input(first: number, count: number): TaskInput<Name>;
}

/** Runs a task in batches, on this thread and on workers, and gives the results in order. */
export async function runInParallel<Name extends TaskName>(
  name: Name,
  split: Split<Name>,
  progress: Progress,
): Promise<TaskResult<Name>[]> {
  const { total, batchSize } = split;
  const batches = Math.ceil(total / batchSize);
  const results: TaskResult<Name>[] = [];
  let [started, finished] = [0, 0];

  const work = async (run: (input: TaskInput<Name>) => Promise<TaskResult<Name>>): Promise<void> => {
    while (started < batches) {
      const batch = started++;
      results[batch] = await run(
        split.input(batch * batchSize, Math.min(batchSize, total - batch * batchSize)),
      );
      progress(++finished / batches);
    }
  };

  const count = Math.min(host.cores, MOST_THREADS, Math.ceil(batches / split.batchesPerThread));
  const threads = times(count - 1, () => new Thread());
  try {
    await Promise.all([
      ...threads.map((thread) => work((input) => thread.run(name, input))),
      work(async (input): Promise<TaskResult<Name>> => {
        await host.nextTurn();
        return await runTask(name, input);
      }),
    ]);
  } finally {
    for (const thread of threads) thread.stop();
  }
  return results;
}

/** A batch is some tens of milliseconds of work. */
const FIGHTERS_PER_BATCH = { byTable: 4_000_000, byDice: 2000 };

/** An estimate from just so many tournaments, on all cores. */
export async function simulate(
  lineups: Lineups,
  total: number,
  seed: string,
  progress: Progress,
): Promise<Odds> {
  const fighters = FIGHTERS_PER_BATCH[tablesAreAffordable(lineups) ? 'byTable' : 'byDice'];
  const tallies = await runInParallel(
    'simulate',
    {
      total,
      batchSize: Math.ceil(fighters / (lineups.a.length + lineups.b.length)),
      batchesPerThread: 8,
      input: (first, games) => ({ lineups, games, seed: `${first}/${seed}` }),
    },
    progress,
  );
  return estimateFrom(tallies.reduce(addTallies));
}

export async function simulateDuels(
  species: readonly Species[],
  games: number,
  seed: string,
  progress: Progress,
): Promise<Odds[][]> {
  const grid = species.map((): Odds[] => []);
  let done = 0;
  for (const [row, a] of species.entries()) {
    for (const b of species) {
      const lineups = { a: [{ species: a }], b: [{ species: b }] };
      at(grid, row).push(
        await simulate(lineups, games, seed, (part) => progress((done + part) / species.length ** 2)),
      );
      done++;
    }
  }
  return grid;
}
