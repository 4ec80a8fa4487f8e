import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { runFiles, scratchFolder } from '../../__tests__/support/program';
import { KEY } from '../../__tests__/support/session';
import { median } from '../../source/analysis/bots/play';
import { hasMoreToFind } from '../../source/campaign/map/fog';
import { DESCENT } from '../../source/content/descent/index';
import type { Size } from '../../source/dungeon/level';
import { campaignGame } from '../../source/games/campaign/game';
import { alone, type Build, each, inTurns, ofBoth, pairRow, within } from './builds';
import { type Command, crawlbrawl, mb, ms, Probe, ratioRow, row, timeToExit, timeToShow } from './measure';
import { fightOn, inFights, MAP_DRAWN, onTheMap, opened, pressMany, STEPS } from './play';
import { SEED, stroll } from './stroll';

const CRAWL = '/usr/games/crawl';
const LAUNCHES = 11;
const GAMES = 3;
/** Each takes half a minute, as its turns are animated. */
const WATCHED_GAMES = 2;
const IDLE_MS = 10_000;
const BOARD = { width: 12, height: 8 };
const LARGEST_BOARD = { width: 100, height: 100 };
const WINDOWS = { small: { width: 80, height: 24 }, large: { width: 200, height: 50 } };

/** Starts a new game each time. */
async function readyCrawl() {
  if (!existsSync(CRAWL)) throw new Error("These benchmarks need Debian's package crawl");
  const home = scratchFolder();
  let games = 0;
  const fresh = (): Command => [CRAWL, ...`-name b${games++} -species Hu -background Cj -seed 1`.split(' ')];
  const launch = () => timeToShow(fresh(), 'Health:', home);
  const step = async () => {
    const probe = await opened(fresh(), 'Health:', home);
    const steps = await pressMany(probe, 100, (index) => (index % 2 ? 'l' : 'h'));
    const { megabytes } = probe;
    await probe.stop();
    return { ...steps, megabytes };
  };
  // Its first start builds a cache, which is not what a player usually waits for.
  await launch();
  return { launch, step };
}

type Crawl = Awaited<ReturnType<typeof readyCrawl>>;

async function benchLaunch({ launch, step }: Crawl) {
  const [{ now: crawl }, { now: bare }, map, version, json] = await inTurns(
    LAUNCHES,
    alone(launch),
    alone(() => new Probe([process.execPath, '-e', '0']).timeToEnd()),
    (build) => timeToShow(build(`dungeon --seed ${SEED}`), MAP_DRAWN),
    (build) => new Probe(build('--version')).timeToEnd(),
    (build) => timeToShow(build('dungeon --json'), '"events"'),
  );
  const { bytes, megabytes } = await step();
  row('Crawl: launch; bytes a step; memory', `${ms(crawl)}; ${bytes}; ${mb(megabytes)}`);
  row('Bare `node -e 0`', ms(bare));
  const goal = within(1, map.now, crawl, 'Crawl');
  pairRow('Launch to the drawn map', map, ms, {
    ...goal,
    compared: `${goal.compared}, ${(map.now / bare).toFixed(2)} x bare Node`,
  });
  pairRow('`--version`', version, ms, within(4, version.now, bare, 'bare Node'));
  pairRow('First `--json` line', json, ms, within(4, json.now, bare, 'bare Node'));
}

async function longGame(build: Build) {
  const { probe, home, walk } = await onTheMap(build, BOARD);
  const step = await walk(STEPS);
  await walk(1000 - STEPS, 0);
  const early = probe.megabytes;
  await walk(9000, 0);
  const late = probe.megabytes;
  if (build !== crawlbrawl) return probe.stop().then(() => ({ step, early, late }));

  await fightOn(probe, home, 50);
  const half = probe.megabytes;
  await fightOn(probe, home, 100);
  const whole = probe.megabytes;
  row(
    'Memory after 10,000 steps and 100 fights',
    mb(whole),
    `${mb(half)} after 50 fights`,
    'at most 130 MB, flat',
    whole <= Math.min(130, 1.1 * half),
  );
  // V8 tidies its heap a few times in the first seconds of rest.
  await sleep(3 * IDLE_MS);
  const [bytes, cpu] = [probe.bytes, probe.cpuMs];
  await sleep(IDLE_MS);
  const [written, used] = [probe.bytes - bytes, probe.cpuMs - cpu];
  row(
    '10 s of waiting for the player',
    `${written} bytes, ${used.toFixed(0)} ms of CPU`,
    '',
    'none',
    written === 0 && used < 0.5,
  );
  await probe.stop();
  return { step, early, late };
}

/** Steps on a Descent floor that has been explored, so that the light has all of it to fall on. */
async function litStep(build: Build) {
  const game = campaignGame(DESCENT);
  const commands = ['begin'];
  let { frame } = game.play(game.start({ seed: SEED }).frame, 'begin');
  for (; hasMoreToFind(frame.state); commands.push('explore')) ({ frame } = game.play(frame, 'explore'));
  const home = scratchFolder();
  timeToExit(build(`dungeon --json --rules descent --seed ${SEED}`), home, commands.join('\n'));
  const probe = await opened(build('dungeon --resume'), MAP_DRAWN, home);
  const ways = stroll(frame.state);
  const step = await pressMany(probe, STEPS, () => KEY[ways.next().value]);
  await probe.stop();
  return step;
}

/** One line back and forth at the end of a 1,000 against 1,000 tournament that was cut off after some rounds. */
async function logStepAt(build: Build, rounds: number) {
  const home = scratchFolder();
  timeToExit(build('tournament --json --seed 1 --team-a 1000xbarbarian --team-b 1000xbarbarian'), home);
  const [file] = runFiles(home);
  writeFileSync(
    file,
    readFileSync(file, 'utf8')
      .split('\n', 2 + rounds)
      .join('\n'),
  );
  const probe = await opened(build(`replay ${file}`), 'Rounds', home);
  await probe.press(KEY.end, 1000);
  const { time } = await pressMany(probe, STEPS / 2, (index) => (index % 2 ? KEY.right : KEY.left));
  await probe.stop();
  return time;
}

async function benchLongGame() {
  const game = await ofBoth(longGame);
  const bytes = each(game, ({ step }) => step.bytes);
  pairRow(
    'Memory after 1,000 steps',
    each(game, ({ early }) => early),
    mb,
  );
  pairRow(
    'Memory after 10,000 steps',
    each(game, ({ late }) => late),
    mb,
    within(1.15, game.now.late, game.now.early, 'that'),
  );
  pairRow('Bytes for a step in Classic', bytes, String, {
    target: 'at most 264',
    isMet: bytes.now <= 264,
  });
}

async function benchLog() {
  const [late, { now: early }] = await inTurns(
    GAMES,
    (build) => logStepAt(build, 1000),
    alone(() => logStepAt(crawlbrawl, 10)),
  );
  pairRow('Log pane at round 1,000', late, ms, within(2, late.now, early, 'round 10'));
}

async function stepOn(build: Build, size: Size) {
  const { probe, walk } = await onTheMap(build, size);
  const { time } = await walk(STEPS);
  await probe.stop();
  return time;
}

async function benchKeys({ step }: Crawl) {
  const [{ now: crawl }, map, largest, lit] = await inTurns(
    GAMES,
    alone(async () => (await step()).time),
    (build) => stepOn(build, BOARD),
    (build) => stepOn(build, LARGEST_BOARD),
    async (build) => (await litStep(build)).time,
  );
  row('Crawl: key to paint', ms(crawl));
  pairRow('Key to paint on the map', map, ms, within(2, map.now, crawl, 'Crawl'));
  pairRow('Key to paint on 100x100', largest, ms, within(2, largest.now, map.now, '12x8'));
  pairRow('Key to paint on a lit map', lit, ms, within(2, lit.now, crawl, 'Crawl'));
  const { bytes } = await litStep(crawlbrawl);
  row('Bytes for a step on a lit map', String(bytes), '', 'at most 2,000', bytes <= 2000);
}

async function benchFights({ step }: Crawl) {
  const animations = [];
  const [{ now: crawl }, paint] = await inTurns(
    WATCHED_GAMES,
    alone(async () => (await step()).time),
    async (build) => {
      const fights = await inFights(build, WINDOWS.small, 40);
      if (build === crawlbrawl) animations.push(fights);
      return fights.paint;
    },
  );
  pairRow('Key to first paint in a fight', paint, ms, within(2, paint.now, crawl, 'Crawl'));
  const frame = median(animations.map((each) => each.frame));
  const kilobytes = median(animations.map((each) => each.kilobytes));
  const large = await inFights(crawlbrawl, WINDOWS.large, 20);
  ratioRow("An animation's frame at 80x24", frame, crawl, "Crawl's key to paint", 4);
  ratioRow("An animation's frame at 200x50", large.frame, crawl, "Crawl's key to paint", 8);
  row(
    'Bytes a second while animating at 80x24',
    `${kilobytes.toFixed(0)} kB`,
    '',
    'at most 100 kB',
    kilobytes <= 100,
  );
}

export async function benchTerminal() {
  const crawl = await readyCrawl();
  await benchLaunch(crawl);
  await benchKeys(crawl);
  await benchFights(crawl);
  await benchLog();
  await benchLongGame();
}
