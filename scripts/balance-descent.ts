// How the tactical bot fares with and without each class and relic: npm run balance:descent -- [GAMES] [SEED]
import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { playOut, seedOfGame } from '../source/analysis/bots/play';
import { campaignBot } from '../source/analysis/bots/campaign-bot';
import { enlist } from '../source/campaign/muster';
import { take } from '../source/campaign/gains';
import { startCampaign } from '../source/campaign/rules';
import type { CampaignChange } from '../source/campaign/state';
import { DESCENT } from '../source/content/descent/index';
import { SeededDice } from '../source/core/dice';
import { sum, times } from '../source/core/lists';
import { Change } from '../source/dungeon/change';
import { Party, PARTY_LIMIT } from '../source/dungeon/party';

const { classes: CLASSES, relics: RELICS } = DESCENT;

/** A party other than the default, a relic held from the start, or one that never turns up. */
interface Variant {
  party?: string[];
  held?: string;
  banned?: string;
}

function winRate({ party, held, banned }: Variant, games: number, seed: string): number {
  const wins = times(games, (game) => {
    const change: CampaignChange = new Change(
      startCampaign(DESCENT, seedOfGame(seed, game)),
      SeededDice.from(seed),
    );
    if (party) change.party = new Party(party.map((id) => enlist(DESCENT, id)));
    if (held) take(change, { id: held, price: 0 });
    change.set({ pool: change.current.pool.filter((id) => id !== banned) });
    return playOut(campaignBot, change.current, 'tactical').won;
  });
  return wins.filter(Boolean).length / games;
}

function subsets(ids: string[], size: number): string[][] {
  return size === 0
    ? [[]]
    : ids.flatMap((id, index) => subsets(ids.slice(index + 1), size - 1).map((rest) => [id, ...rest]));
}

async function measure(variants: Variant[], games: number, seed: string): Promise<Map<Variant, number>> {
  const rates = new Map<Variant, number>();
  const waiting = [...variants];
  const work = async () => {
    for (let variant = waiting.pop(); variant; variant = waiting.pop()) {
      const worker = new Worker(new URL(import.meta.url), { workerData: [variant, games, seed] });
      rates.set(variant, await new Promise((done, fail) => worker.once('message', done).once('error', fail)));
      process.stderr.write(`${rates.size} of ${variants.length}\r`);
    }
  };
  await Promise.all(times(availableParallelism(), work));
  return rates;
}

async function report(games: number, seed: string): Promise<void> {
  const usual: Variant = {};
  const parties = subsets(
    CLASSES.map(({ id }) => id),
    PARTY_LIMIT,
  ).map((party) => ({ party }));
  const relics = RELICS.map(({ id, name }) => ({ name, variants: [{ held: id }, { banned: id }] }));
  const rates = await measure(
    [...relics.flatMap(({ variants }) => variants), ...parties, usual],
    games,
    seed,
  );
  const mean = (variants: Variant[]) =>
    `${Math.round((100 * sum(variants, (variant) => rates.get(variant) ?? NaN)) / variants.length)}%`;
  const ranked = parties.toSorted((one, other) => (rates.get(one) ?? 0) - (rates.get(other) ?? 0));

  console.log(`The default party wins ${mean([usual])} of ${games} games.`);
  for (const party of ranked) console.log(`${mean([party])} ${party.party.join(', ')}`);
  console.log('\n| Class | With | Without |\n| - | - | - |');
  for (const { id } of CLASSES) {
    console.log(
      `| ${id} | ${[true, false].map((isIn) => mean(parties.filter(({ party }) => party.includes(id) === isIn))).join(' | ')} |`,
    );
  }
  console.log('\n| Relic | Held from the start | Never offered |\n| - | - | - |');
  for (const { name, variants } of relics)
    console.log(`| ${name} | ${variants.map((variant) => mean([variant])).join(' | ')} |`);
}

if (isMainThread) await report(Number(process.argv[2] ?? 400), process.argv[3] ?? 'balance');
else parentPort?.postMessage(winRate(...(workerData as [Variant, number, string])));
