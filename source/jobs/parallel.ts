import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Progress } from '../analysis/odds/odds';
import { times } from '../core/lists';
import { runTask, type TaskInput, type TaskName, type TaskResult } from './tasks';
import { Thread } from './thread';

const MOST_THREADS = 8;

export interface Split<Name extends TaskName> {
  readonly total: number;
  /** Fixed by the input, so that the results are the same on any number of cores. */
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

  const count = Math.min(availableParallelism(), MOST_THREADS, Math.ceil(batches / split.batchesPerThread));
  const threads = times(count - 1, () => new Thread());
  try {
    await Promise.all([
      ...threads.map((thread) => work((input) => thread.run(name, input))),
      work((input) => nextTurn().then(() => runTask(name, input))),
    ]);
  } finally {
    for (const thread of threads) thread.stop();
  }
  return results;
}
