import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { run, scratchFolder } from './support/program';

test('every bundled package has its notice, and so has a file by another author', () => {
  const parts = readFileSync('dist/LICENCES.txt', 'utf8').split(/\n-{80}\n\n/);
  const partOf = (name: string) => parts.find((part) => part.startsWith(`${name} `));
  expect(parts.filter((part) => !/copyright[^]*(permission|license)/i.test(part))).toEqual([]);
  expect(partOf('seedrandom')).toMatch(/David Bau[^]*Permission is hereby[^]*Johannes Baagøe/);
  expect(partOf('yoga-layout')).toMatch(/Meta Platforms[^]*Permission is hereby/);
});

test.each(['LICENSE', 'README.md'])('the build fails on a package whose %s gives no terms', (name) => {
  const folder = join(scratchFolder(), 'node_modules/bare');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{"name": "bare", "license": "MIT"}');
  writeFileSync(join(folder, name), '## License\nMIT');
  writeFileSync(join(folder, 'index.js'), '');
  const script = "import('./scripts/licences.js').then((made) => made.licencesOf([process.argv[1]]))";
  const { stderr } = spawnSync(process.execPath, ['-e', script, join(folder, 'index.js')], {
    encoding: 'utf8',
  });
  expect(stderr).toContain('bare has no licence notice');
});

test.each([
  ['zeroed in part', (bytes: Buffer) => bytes.fill(0, 100_000, 104_096)],
  ['cut short', (bytes: Buffer) => bytes.subarray(0, 100_000)],
  ['empty', () => Buffer.of()],
])('the program runs though its compiled form is %s', (_, damaged) => {
  const dist = scratchFolder();
  cpSync('dist', dist, { recursive: true });
  for (const name of readdirSync(dist).filter((each) => each.endsWith('.cache')))
    writeFileSync(join(dist, name), damaged(readFileSync(join(dist, name))));
  const words = ['dungeon', '--json', '--no-save', '--seed', 'ember'];
  const env = { ...process.env, CRAWLBRAWL_HOME: dist };
  const { status, stdout } = spawnSync(process.execPath, [join(dist, 'crawlbrawl.js'), ...words], {
    encoding: 'utf8',
    env,
  });
  expect([status, stdout]).toEqual([0, run(words).stdout]);
});
