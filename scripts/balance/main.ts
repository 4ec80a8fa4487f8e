// How the bots fare in a campaign:
// npm run balance -- [--rules ID] [--edition N] [--games N] [--seed S] [--threads N] [REPORT]...
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { seedOfGame } from '../../source/analysis/bots/play';
import type { Content } from '../../source/campaign/model/content';
import { shippedCampaign } from '../../source/content/campaigns';
import { times } from '../../source/core/lists';
import { blunt, builds } from './builds';
import { classes, content, ladder, master, routes, targets } from './reports';
import { play, type Played, type Runner, type Trial } from './trial';

const REPORTS = { targets, master, routes, blunt, builds, ladder, classes, content };

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      rules: { type: 'string', default: 'expedition' },
      edition: { type: 'string' },
      threads: { type: 'string', default: String(availableParallelism()) },
      games: { type: 'string', default: '1000' },
      seed: { type: 'string', default: 'held-out' },
    },
  });
  const campaign = shippedCampaign(
    values.rules,
    values.edition === undefined ? undefined : Number(values.edition),
  );
  if (!campaign) throw new RangeError('There is no such campaign');
  const usual = campaign.ladder ? Object.keys(REPORTS) : ['targets', 'classes'];
  const reports = (positionals.length > 0 ? positionals : usual).map((name) => {
    if (!Object.hasOwn(REPORTS, name)) throw new RangeError(`There is no report called "${name}"`);
    return REPORTS[name as keyof typeof REPORTS];
  });
  // The chronicle changes no game, and takes a fifth of a simple bot's time.
  const played: Content = { ...campaign, chronicle: false };
  const workers = times(
    Number(values.threads),
    () => new Worker(new URL(import.meta.url), { workerData: played }),
  );
  const run: Runner = (kind, scale = 1, series = '') =>
    playAll(
      workers,
      times(Math.ceil(Number(values.games) * scale), (game) => ({
        seed: seedOfGame(values.seed + series, game),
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
else parentPort?.on('message', (trial: Trial) => parentPort?.postMessage(play(workerData as Content, trial)));
