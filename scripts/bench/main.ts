// npm run bench -- [terminal] [saves] [odds] [league] [rules] [page]. Prints the tables of docs/performance.md.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { benchLeague } from './league';
import { benchOdds } from './odds';
import { benchPage } from './page';
import { benchRules } from './rules';
import { benchSaves } from './saves';
import { benchTerminal } from './terminal';

const PARTS = {
  terminal: benchTerminal,
  saves: benchSaves,
  odds: benchOdds,
  league: benchLeague,
  rules: benchRules,
  page: benchPage,
};

// It nearly triples the start of every Node process, and no player has it set.
delete process.env.NODE_EXTRA_CA_CERTS;
const scratch = mkdtempSync(join(tmpdir(), 'crawlbrawl-bench-'));
process.env.CRAWLBRAWL_SCRATCH = process.env.CRAWLBRAWL_HOME = scratch;
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

console.log(
  `Node ${process.version}, ${process.platform}, ${availableParallelism()} cores of ${cpus()[0]?.model}`,
);
const wanted = process.argv.slice(2);
for (const [name, bench] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(
    `\n## ${name}\n\n| Measure | Result | Released | Compared | Target | Met |\n| - | - | - | - | - | - |`,
  );
  const start = Date.now();
  await bench();
  console.log(`\nThat took ${Math.round((Date.now() - start) / 1000)} s.`);
}
