import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { run, runFiles } from '../support/program';

test('a page holds its run file whole, and a seed is no markup in it', () => {
  const { home } = run(['dungeon', '--json', '--seed', '</title><b>$&'], { input: 'explore\n' });
  const out = join(home, 'run.html');
  expect(run(['share', '--html', out, '--json'], { home }).json()).toMatchObject({ html: out });
  const page = readFileSync(out, 'utf8');
  const [, packed] = /<script id="game"[^>]*>([^<]*)/.exec(page)!;
  expect(gunzipSync(Buffer.from(packed, 'base64'))).toEqual(readFileSync(runFiles(home)[0]));
  expect(page).toContain('<title>crawlbrawl · Classic · &lt;/title&gt;&lt;b&gt;$&amp;</title>');
});

test('a page never replaces a run file, and a missing folder is named', () => {
  const { home } = run('dungeon --json');
  const [file] = runFiles(home);
  const before = readFileSync(file);
  expect(run(['share', '--html', file], { home })).toMatchObject({ status: 2, stdout: '' });
  expect(readFileSync(file)).toEqual(before);
  const lost = join(home, 'none', 'run.html');
  expect(run(['share', '--html', lost], { home }).stderr).toContain('there is no such folder');
  expect(existsSync(lost)).toBe(false);
});
