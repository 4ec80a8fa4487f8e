import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PROGRAM, runFiles, scratchFolder } from '../../__tests__/support/program';

const FILES = {
  'roster.csv': 'team,type\nReds,medusa\nBlues,harry\nReds,vampire\n',
  'odd.csv': 'type,attack,defense,armor,strength,special\nOgre,2d6+1,0,0,9,glare 20\n勇者,1d1,1d1,0,1,\n',
  'bad.csv': 'team,type\n,medusa\nB,"vam',
};

/** The scratch folder of one sitting: a data folder, and beside it the home and working directory. */
export class Den {
  readonly folder = realpathSync(scratchFolder());
  /** It holds no folder, so that completing a path never adds a slash. */
  readonly files = join(this.folder, 'files');
  readonly data = join(this.folder, 'data');
  readonly env = {
    HOME: this.files,
    CRAWLBRAWL_HOME: this.data,
    NODE_OPTIONS: `--require ${JSON.stringify(resolve('scripts/monkey/fence.cjs'))}`,
  };

  constructor(private readonly stored: readonly string[] = []) {
    cpSync('assets/examples', this.files, { recursive: true });
    for (const [name, text] of Object.entries(FILES)) writeFileSync(join(this.files, name), text);
    mkdirSync(join(this.data, 'runs'), { recursive: true });
    stored.forEach((text, index) => writeFileSync(join(this.data, 'runs', `${index}.jsonl`), text));
  }

  /** Replays each game that was begun or played on here, and counts them. Throws if one does not replay. */
  replaySaves(): number {
    const saves = runFiles(this.data).filter((file) => !this.stored.includes(readFileSync(file, 'utf8')));
    for (const file of saves) {
      const { status, stderr } = spawnSync(process.execPath, [PROGRAM, 'replay', file, '--plain'], {
        cwd: this.files,
        env: { ...process.env, ...this.env },
        stdio: ['ignore', 'ignore', 'pipe'],
        timeout: 60_000,
      });
      if (status !== 0) throw new Error(`${file} does not replay: ${stderr}`);
    }
    return saves.length;
  }
}
