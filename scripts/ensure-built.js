// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function changedAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => changedAt(join(path, name))));
}

// Its output goes to standard error, so that `npm start -s -- dungeon --json` prints only JSON.
function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}

// npm notes what it has installed in a lock file of its own.
const installed = packagesIn('node_modules/.package-lock.json');
const isMissing = ([path, { version, optional }]) =>
  path && !optional && installed[path]?.version !== version;
if (Object.entries(packagesIn('package-lock.json')).some(isMissing)) {
  console.error('Fetching the tools that build crawlbrawl. This happens once, and can take a minute.');
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}
const inputs = ['source', 'assets', 'package.json', 'scripts', 'node_modules/.package-lock.json'];
if (
  process.argv.includes('--force') ||
  changedAt('dist/crawlbrawl.js') < Math.max(...inputs.map(changedAt))
) {
  run('node scripts/build.js');
}
