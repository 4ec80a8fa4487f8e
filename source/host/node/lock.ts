import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname, uptime } from 'node:os';
import { onExit } from 'signal-exit';
import { codeOf } from '../../core/faults';
import { InputError } from '../../core/input-error';

interface Holder {
  readonly pid: number;
  readonly host: string;
  readonly since: number;
  /** Where the system tells it, what sets this process apart from a later one with the same id. */
  readonly birth?: string;
}

/**
 * Marks a run as open, and returns the function that lets it go. The lock names its process rather than
 * being refreshed on a timer, so it costs nothing while idle and is void the moment its holder is killed.
 */
export function lock(file: string): () => void {
  const path = `${file}.lock`;
  const holder: Holder = {
    pid: process.pid,
    host: hostname(),
    since: Date.now(),
    birth: startTimeOf(process.pid),
  };
  const claim = (): void => writeFileSync(path, JSON.stringify(holder), { flag: 'wx' });
  try {
    claim();
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
    refuseIfOpen(file);
    rmSync(path, { force: true });
    claim();
  }
  const remove = (): void => {
    try {
      rmSync(path);
    } catch {
      // A lock that stays behind is void once this process ends.
    }
  };
  const forget = onExit(remove);
  return () => {
    forget();
    remove();
  };
}

export function refuseIfOpen(file: string): void {
  const holder = holderOf(`${file}.lock`);
  if (holder && isRunning(holder))
    throw new InputError(`${file}: this run is open elsewhere, in process ${holder.pid}`);
}

function holderOf(path: string): Holder | undefined {
  try {
    return JSON.parse(readFileSync(path, 'utf8')) as Holder;
  } catch {
    return undefined;
  }
}

function isRunning({ pid, host, since, birth }: Holder): boolean {
  if (host !== hostname() || !(pid > 0)) return false;
  if (birth !== undefined) return startTimeOf(pid) === birth;
  // After a restart, the id is somebody else's.
  if (since < Date.now() - (uptime() + 1) * 1000) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** The start time of a living process, on Linux. A zombie has none. */
function startTimeOf(pid: number): string | undefined {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)?.split(' ');
    return fields?.[0] === 'Z' ? undefined : fields?.[19];
  } catch {
    return undefined;
  }
}
