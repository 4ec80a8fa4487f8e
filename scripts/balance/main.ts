// How the bots fare in a campaign:
// npm run balance -- [--rules ID] [--games N] [--seed S] [targets] [ladder] [classes] [content]
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { seedOfGame } from '../../source/analysis/bots/play';
import { lookUp } from '../../source/campaign/model/content';
import { DESCENT } from '../../source/content/descent/index';
import { EXPEDITION_2 } from '../../source/content/expedition/index';
import { times } from '../../source/core/lists';
import { classes, content, ladder, targets } from './reports';
import { play, type Played, type Runner, type Trial } from './trial';

const CAMPAIGNS = [EXPEDITION_2, DESCENT];
const REPORTS = { targets, ladder, classes, content };

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      rules: { type: 'string', default: EXPEDITION_2.id },
      games: { type: 'string', default: '1000' },
      seed: { type: 'string', default: 'held-out' },
    },
  });
  const campaign = lookUp(CAMPAIGNS, values.rules);
  const usual = campaign.ladder ? Object.keys(REPORTS) : ['targets', 'classes'];
  const reports = (positionals.length > 0 ? positionals : usual).map((name) => {
    if (!Object.hasOwn(REPORTS, name)) throw new RangeError(`There is no report called "${name}"`);
    return REPORTS[name as keyof typeof REPORTS];
  });
  const workers = times(
    availableParallelism(),
    () => new Worker(new URL(import.meta.url), { workerData: campaign.id }),
  );
  const run: Runner = (kind, scale = 1) =>
    playAll(
      workers,
      times(Number(values.games) * scale, (game) => ({
        seed: seedOfGame(values.seed, game),
        policy: 'tactical',
        difficulty: 0,
        start: 'usual',
        ...kind,
      })),
    );
  for (const report of reports) await report(campaign, run);
  for (const worker of workers) await worker.terminate();
}

async function playAll(workers: readonly Worker[], trials: readonly Trial[]): Promise<Played[]> {
  const played: Played[] = [];
  const waiting = trials.entries();
  const work = async (worker: Worker): Promise<void> => {
    for (const [game, trial] of waiting) {
      worker.postMessage(trial);
      [played[game]] = await once(worker, 'message');
    }
  };
  await Promise.all(workers.map(work));
  return played;
}

if (isMainThread) await main();
else
  parentPort?.on('message', (trial: Trial) =>
    parentPort?.postMessage(play(lookUp(CAMPAIGNS, workerData as string), trial)),
  );
