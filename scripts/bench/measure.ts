import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import pty from '@lydell/node-pty';
import { PROGRAM, scratchFolder } from '../../__tests__/support/program';
import { median } from '../../source/analysis/bots/play';
import { sum } from '../../source/core/lists';

export type Command = readonly [file: string, ...args: string[]];

/** Only to turn a stall into an error. */
export const PATIENCE_MS = 60_000;

export function crawlbrawl(args: string): Command {
  return [process.execPath, PROGRAM, ...args.split(' ').filter(Boolean)];
}

export const ms = (time: number) => `${time.toFixed(time < 1 ? 3 : time < 20 ? 1 : 0)} ms`;

export const mb = (megabytes: number) => `${megabytes.toFixed(0)} MB`;

export function row(
  measure: string,
  result: string,
  compared = '',
  target = '',
  isMet?: boolean,
  released = '',
) {
  console.log(
    `| ${measure} | ${result} | ${released} | ${compared} | ${target} | ${isMet === undefined ? '' : isMet ? 'yes' : 'NO'} |`,
  );
}

/** A time that has to stay within a multiple of another. */
export function ratioRow(measure: string, time: number, base: number, baseName: string, most: number) {
  row(
    measure,
    ms(time),
    `${(time / base).toFixed(2)} x ${baseName}`,
    `at most ${most} x`,
    time / base <= most,
  );
}

/** Takes the timings in turns, so that a slow spell of the machine falls on all alike. */
export async function medians(
  runs: number,
  ...timings: (() => number | Promise<number>)[]
): Promise<number[]> {
  const samples = timings.map((): number[] => []);
  for (let run = 0; run < runs; run++)
    for (const [index, timing] of timings.entries()) samples[index].push(await timing());
  return samples.map(median);
}

export function timeToExit([file, ...args]: Command, home = scratchFolder(), input = ''): number {
  const start = performance.now();
  const { status } = spawnSync(file, args, {
    input,
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { ...process.env, CRAWLBRAWL_HOME: home },
  });
  if (status !== 0) throw new Error(`${file} ${args.join(' ')} failed`);
  return performance.now() - start;
}

export function peakMegabytes([node, ...args]: Command): number {
  const hook = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  return (
    (1024 *
      Number(
        spawnSync(node, ['--import', hook, ...args], { encoding: 'utf8' })
          .stderr.trim()
          .split('\n')
          .at(-1),
      )) /
    1e6
  );
}

/** A process in a pseudo-terminal with RGB colour, whose output is timed and counted, but not interpreted. */
export class Probe {
  bytes = 0;
  lastOutput = 0;
  private readonly started = performance.now();
  private readonly child: pty.IPty;
  private readonly exit: Promise<number>;
  private listener?: (data: string) => void;

  constructor(
    [file, ...args]: Command,
    home = scratchFolder(),
    { width, height } = { width: 80, height: 24 },
  ) {
    const env = {
      ...process.env,
      LC_ALL: 'C.UTF-8',
      COLORTERM: 'truecolor',
      NO_COLOR: '',
      HOME: home,
      CRAWLBRAWL_HOME: home,
    };
    this.child = pty.spawn(file, args, { name: 'xterm-256color', cols: width, rows: height, env });
    this.exit = new Promise((done) => this.child.onExit(() => done(performance.now() - this.started)));
    this.child.onData((data) => {
      this.lastOutput = performance.now();
      this.bytes += Buffer.byteLength(data);
      this.listener?.(data);
    });
  }

  /** From the start of the process until it has written `text`. */
  async timeTo(text: string): Promise<number> {
    let output = '';
    await this.writes((data) => (output += data).includes(text), JSON.stringify(text));
    return this.lastOutput - this.started;
  }

  private writes(isAwaited: (data: string) => boolean, what: string): Promise<void> {
    return new Promise((done, fail) => {
      const timer = setTimeout(() => fail(new Error(`The program never wrote ${what}`)), PATIENCE_MS);
      this.listener = (data) => {
        if (!isAwaited(data)) return;
        clearTimeout(timer);
        done();
      };
    });
  }

  timeToEnd(): Promise<number> {
    return this.exit;
  }

  /** Sends a key, and times the last output before a pause of `quietMs`. */
  async press(key: string, quietMs: number): Promise<{ time: number; bytes: number }> {
    const answer = this.writes(() => true, `an answer to ${JSON.stringify(key)}`);
    const [start, before] = [performance.now(), this.bytes];
    this.send(key);
    await answer;
    if (quietMs > 0) await this.quiet(quietMs);
    return { time: this.lastOutput - start, bytes: this.bytes - before };
  }

  send(key: string): void {
    this.child.write(key);
  }

  async quiet(quietMs: number): Promise<void> {
    for (let left = quietMs; left > 0; left = this.lastOutput + quietMs - performance.now())
      await sleep(left);
  }

  get megabytes(): number {
    return (
      (1024 *
        Number(spawnSync('ps', ['-o', 'rss=', '-p', String(this.child.pid)], { encoding: 'utf8' }).stdout)) /
      1e6
    );
  }

  /** Of all its threads. Linux only. */
  get cpuMs(): number {
    const folder = `/proc/${this.child.pid}/task`;
    return sum(
      readdirSync(folder),
      (task) => parseInt(readFileSync(`${folder}/${task}/schedstat`, 'utf8')) / 1e6,
    );
  }

  async stop(): Promise<void> {
    this.child.kill('SIGKILL');
    await this.exit;
  }
}

export async function timeToShow(command: Command, text: string, home?: string): Promise<number> {
  const probe = new Probe(command, home);
  const time = await probe.timeTo(text);
  await probe.stop();
  return time;
}
