import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { median } from '../../source/analysis/bots/play';
import { type Command, crawlbrawl, row } from './measure';

/** The last release, which every figure is held against. */
const RELEASE = '0dd4935';
const MOST_WORSE = 1.2;

export type Build = (args: string) => Command;

type Timing = (build: Build) => number | Promise<number>;

/** A measure of this build, and of the release. */
export interface Pair<Value = number> {
  now: Value;
  released: Value;
}

/** Built once, and kept beside the packages' caches. It can't be built there: esbuild would ignore its tsconfig.json. */
function buildRelease(): Build {
  const folder = resolve(`node_modules/.cache/release-${RELEASE}`);
  const program = `${folder}/dist/crawlbrawl.js`;
  const script = `set -e; built=$(mktemp -d); git archive ${RELEASE} | tar -x -C "$built"
    npm run --silent --prefix "$built" build; mkdir -p "$0"; mv "$built"/dist "$0"; rm -r "$built"`;
  if (
    !existsSync(program) &&
    spawnSync('sh', ['-c', script, folder], { stdio: ['ignore', 2, 2] }).status !== 0
  )
    throw new Error(`Commit ${RELEASE} could not be built; the benchmarks need a clone with its history`);
  return (args) => [process.execPath, program, ...args.split(' ').filter(Boolean)];
}

const released = buildRelease();

export async function ofBoth<Value>(measure: (build: Build) => Value | Promise<Value>): Promise<Pair<Value>> {
  return { now: await measure(crawlbrawl), released: await measure(released) };
}

export function each<From, To>(pair: Pair<From>, pick: (value: From) => To): Pair<To> {
  return { now: pick(pair.now), released: pick(pair.released) };
}

/** For a timing of something else than the program, which one turn needs only once. */
export function alone(timing: () => number | Promise<number>): Timing {
  return (build) => (build === crawlbrawl ? timing() : NaN);
}

/** Takes the timings and the builds in turns, so that a slow spell of the machine falls on all alike. */
export async function inTurns(runs: number, ...timings: Timing[]): Promise<Pair[]> {
  const samples = timings.map((): Pair[] => []);
  for (let run = 0; run < runs; run++)
    for (const [index, timing] of timings.entries()) samples[index].push(await ofBoth(timing));
  return samples.map((pairs) => ({
    now: median(pairs.map(({ now }) => now)),
    released: median(pairs.map((pair) => pair.released)),
  }));
}

interface Goal {
  compared?: string;
  target?: string;
  isMet?: boolean;
}

/** A figure beside the release's. It has to meet its target, and be at most a fifth worse. */
export function pairRow(measure: string, pair: Pair, show: (value: number) => string, goal: Goal = {}) {
  const { compared, target, isMet = true } = goal;
  const isNear = pair.now <= MOST_WORSE * pair.released;
  row(measure, show(pair.now), compared, target, isMet && isNear, show(pair.released));
}

/** The goal of staying within a multiple of another figure. */
export function within(most: number, value: number, base: number, baseName: string): Goal {
  return {
    compared: `${(value / base).toFixed(2)} x ${baseName}`,
    target: `at most ${most} x`,
    isMet: value <= most * base,
  };
}
