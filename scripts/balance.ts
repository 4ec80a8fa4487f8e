// How the bots fare in Expedition: npm run balance -- [GAMES] [SEED] [targets] [ladder] [classes] [content]
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { seedOfGame } from '../source/analysis/bots/play';
import { times } from '../source/core/lists';
import { REPORTS, type Runner } from './balance/reports';
import { play, type Played, type Trial } from './balance/trial';

async function report(games = '1000', seed = 'unseen', ...names: string[]): Promise<void> {
  const workers = times(availableParallelism(), () => new Worker(new URL(import.meta.url)));
  const run: Runner = async (kind, scale = 1) => {
    const trials = times(Number(games) * scale, (game): Trial => ({
      seed: seedOfGame(seed, game),
      policy: 'tactical',
      difficulty: 0,
      start: 'usual',
      ...kind,
    }));
    const played: Played[] = [];
    const work = async (worker: Worker, first: number): Promise<void> => {
      for (let game = first; game < trials.length; game += workers.length) {
        worker.postMessage(trials[game]);
        [played[game]] = await once(worker, 'message');
      }
    };
    await Promise.all(workers.map(work));
    return played;
  };
  for (const [name, print] of Object.entries(REPORTS))
    if (names.length === 0 || names.includes(name)) await print(run);
  for (const worker of workers) await worker.terminate();
}

if (isMainThread) await report(...process.argv.slice(2));
else parentPort?.on('message', (trial: Trial) => parentPort?.postMessage(play(trial)));
