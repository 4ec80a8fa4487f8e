// The built program under a player's hands, for the benchmarks of the terminal.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { runFiles, scratchFolder } from '../../__tests__/support/program';
import { KEY, PAUSE_MS } from '../../__tests__/support/session';
import { median } from '../../source/analysis/bots/play';
import { sum } from '../../source/core/lists';
import type { Size } from '../../source/dungeon/level';
import { endingItems } from '../../source/flows/play';
import { numberedItems } from '../../source/flows/step';
import { classic } from '../../source/games/classic/game';
import type { Build } from './builds';
import { type Command, PATIENCE_MS, Probe } from './measure';
import { SEED, stroll } from './stroll';

export const MAP_DRAWN = 'explore';
export const STEPS = 150;
/** Shorter than the time between two frames of an animation, and longer than that. */
const QUIET_MS = { paint: 15, show: 250 };
const FRAME_MS = 40;

export async function opened(command: Command, text: string, home?: string, size?: Size) {
  const probe = new Probe(command, home, size);
  await probe.timeTo(text);
  await sleep(500);
  return probe;
}

export async function pressMany(
  probe: Probe,
  count: number,
  keyFor: (index: number) => string,
  quietMs = QUIET_MS.paint,
) {
  const samples = [];
  for (let index = 0; index < count; index++) samples.push(await probe.press(keyFor(index), quietMs));
  return { time: median(samples.map(({ time }) => time)), bytes: median(samples.map(({ bytes }) => bytes)) };
}

export async function onTheMap(build: Build, size: Size) {
  const home = scratchFolder();
  const probe = await opened(
    build(`dungeon --seed ${SEED} --size ${size.width}x${size.height}`),
    MAP_DRAWN,
    home,
  );
  const ways = stroll(classic.start({ seed: SEED, size }).frame.state);
  const walk = (steps: number, quietMs?: number) =>
    pressMany(probe, steps, () => KEY[ways.next().value], quietMs);
  return { probe, home, walk };
}

/** Explores, fights on auto and starts new games, until so many fights have been won in all. */
export async function fightOn(probe: Probe, home: string, fights: number) {
  const stored = () => runFiles(home).map((file) => readFileSync(file, 'utf8'));
  const deadline = Date.now() + 5 * PATIENCE_MS;
  while (sum(stored(), (text) => text.split('"victory"').length - 1) < fights) {
    if (Date.now() > deadline) throw new Error(`The long game did not get to ${fights} fights`);
    const isOver = stored().every((text) => text.includes('"end":'));
    // An ending takes no answer until the player has paused.
    if (isOver) await sleep(PAUSE_MS);
    for (const key of isOver ? [newGameKey()] : ['o', KEY.tab]) {
      probe.send(key);
      await sleep(2 * FRAME_MS);
    }
  }
}

function newGameKey(): string {
  const header = { seed: SEED };
  const items = endingItems({ game: classic, header, frame: classic.start(header).frame });
  return String(numberedItems(items).find(({ label }) => label === 'New game').number);
}

/** Classic fights by Enter alone, each turn watched to its end: the first paint, and then what moves. */
export async function inFights(build: Build, size: Size, choices: number) {
  const probe = await opened(build(`dungeon --seed ${SEED}`), MAP_DRAWN, undefined, size);
  const paints: number[] = [];
  const moving = { ms: 0, cpu: 0, bytes: 0 };
  for (let { frame } = classic.start({ seed: SEED }); paints.length < choices;) {
    const isFighting = frame.state.fight !== null;
    const { time } = await probe.press(isFighting ? KEY.enter : 'o', QUIET_MS.paint);
    const [start, cpu, bytes] = [probe.lastOutput, probe.cpuMs, probe.bytes];
    await probe.quiet(QUIET_MS.show);
    ({ frame } = classic.play(frame, frame.actions[0]));
    if (!isFighting) continue;
    paints.push(time);
    moving.ms += probe.lastOutput - start;
    moving.cpu += probe.cpuMs - cpu;
    moving.bytes += probe.bytes - bytes;
  }
  await probe.stop();
  return {
    paint: median(paints),
    frame: (moving.cpu * FRAME_MS) / moving.ms,
    kilobytes: moving.bytes / moving.ms,
  };
}
