import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { run, runFiles } from '../../__tests__/support/program';
import { KEY } from '../../__tests__/support/session';
import { median } from '../../source/analysis/bots/summary';
import { type Command, crawlbrawl, medians, ms, Probe, ratioRow, row, timeToShow } from './measure';
import { SEED, stroll } from './stroll';

const CRAWL = [
  '/usr/games/crawl',
  '-name',
  'b',
  '-species',
  'Hu',
  '-background',
  'Cj',
  '-seed',
  '1',
] as const;
const MAP_DRAWN = 'explore';
const LAUNCHES = 21;
const STEPS = 300;
const QUIET_MS = 15;
const IDLE_MS = 30_000;

async function pressMany(probe: Probe, count: number, keyFor: (index: number) => string, quietMs = QUIET_MS) {
  const samples = [];
  for (let index = 0; index < count; index++) samples.push(await probe.press(keyFor(index), quietMs));
  return { time: median(samples.map(({ time }) => time)), bytes: median(samples.map(({ bytes }) => bytes)) };
}

async function opened(command: Command, text: string, home?: string) {
  const probe = new Probe(command, home);
  await probe.timeTo(text);
  await sleep(500);
  return probe;
}

async function onTheMap(width: number, height: number) {
  const probe = await opened(crawlbrawl(`dungeon --seed ${SEED} --size ${width}x${height}`), MAP_DRAWN);
  const ways = stroll({ width, height });
  return {
    probe,
    walk: (steps: number, quietMs?: number) => pressMany(probe, steps, () => KEY[ways.next().value], quietMs),
  };
}

async function benchPlay(bare: number) {
  const { probe, walk } = await onTheMap(12, 8);
  const step = await walk(STEPS);
  ratioRow('Key to paint', step.time, bare, 'bare Node', 0.5);
  row('Bytes per step', `${step.bytes}`, '', 'at most 264', step.bytes <= 264);
  await walk(1000 - STEPS, 0);
  const early = probe.megabytes;
  await walk(9000, 0);
  const late = probe.megabytes;
  row('Memory after 1,000 steps', `${early.toFixed(0)} MB`, '', 'at most 130 MB', early <= 130);
  row(
    'Memory after 10,000 steps',
    `${late.toFixed(0)} MB`,
    `${(late / early).toFixed(2)} x that`,
    'at most 1.15 x',
    late <= 1.15 * early && late <= 130,
  );
  if (process.platform === 'linux') {
    // V8 tidies its heap a few times in the first seconds of rest.
    await sleep(IDLE_MS);
    const [bytes, ticks] = [probe.bytes, probe.cpuTicks];
    await sleep(IDLE_MS);
    row(
      'The second 30 s of idling',
      `${probe.bytes - bytes} bytes, ${10 * (probe.cpuTicks - ticks)} ms of CPU`,
      '',
      'none',
      probe.bytes === bytes && probe.cpuTicks === ticks,
    );
  }
  await probe.stop();

  const large = await onTheMap(100, 100);
  ratioRow('Key to paint on 100x100', (await large.walk(STEPS)).time, step.time, '12x8', 2);
  await large.probe.stop();
}

/** One line back and forth at the end of a 1,000 against 1,000 tournament that was cut off after some rounds. */
async function logStepAt(rounds: number) {
  const [file] = runFiles(
    run('tournament --json --seed 1 --team-a 1000xbarbarian --team-b 1000xbarbarian').home,
  );
  writeFileSync(
    file,
    readFileSync(file, 'utf8')
      .split('\n')
      .slice(0, 2 + rounds)
      .join('\n'),
  );
  const probe = await opened(crawlbrawl(`replay ${file}`), 'Rounds');
  await probe.press(KEY.end, 1000);
  const { time } = await pressMany(probe, STEPS, (index) => (index % 2 ? KEY.right : KEY.left));
  await probe.stop();
  return time;
}

async function benchCrawl(bare: number) {
  const home = run('--version').home;
  // Its first start builds a cache, which is not what a player usually waits for.
  await timeToShow(CRAWL, 'Health:', home);
  let name = 0;
  const fresh = (): Command => [CRAWL[0], '-name', `b${name++}`, ...CRAWL.slice(3)];
  const [launch] = await medians(7, () => timeToShow(fresh(), 'Health:', home));
  const probe = await opened(fresh(), 'Health:', home);
  const step = await pressMany(probe, 100, (index) => (index % 2 ? 'l' : 'h'));
  row('Crawl: launch to the map', ms(launch), `${(launch / bare).toFixed(2)} x bare Node`);
  row(
    'Crawl: key to paint, bytes per step, memory',
    `${ms(step.time)}, ${step.bytes}, ${probe.megabytes.toFixed(0)} MB`,
  );
  await probe.stop();
}

export async function benchTerminal() {
  const [bare, map, version, json] = await medians(
    LAUNCHES,
    () => new Probe([process.execPath, '-e', '0']).timeToEnd(),
    () => timeToShow(crawlbrawl(`dungeon --seed ${SEED}`), MAP_DRAWN),
    () => new Probe(crawlbrawl('--version')).timeToEnd(),
    () => timeToShow(crawlbrawl('dungeon --json'), '"events"'),
  );
  row('Bare `node -e 0`', ms(bare));
  ratioRow('Launch to the drawn map', map, bare, 'bare Node', 10);
  ratioRow('`--version`', version, bare, 'bare Node', 4);
  ratioRow('First `--json` line', json, bare, 'bare Node', 4);
  await benchPlay(bare);
  const early = await logStepAt(10);
  ratioRow('Log pane at round 1,000', await logStepAt(1000), early, 'round 10', 2);
  if (existsSync(CRAWL[0])) await benchCrawl(bare);
}
