import { mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { completePath, typedPath } from '../../source/host/node/typed-path';
import { edit } from '../../source/ui/kit/keys/editor';
import { scratchFolder } from '../support/program';

test.each([
  ['Sir Bob|', 'left left', 'Sir B|ob'],
  ['|ab', 'left backspace right', 'a|b'],
  ['ab|', 'right delete ctrl+b', 'a|b'],
  ['a|b', 'home', '|ab'],
  ['a|b', 'ctrl+e', 'ab|'],
  ['a|👩‍👩‍👧b', 'delete', 'a|b'],
  ['किरण|', 'left left backspace', '|रण'],
  ['Sir Bob-Jo  |', 'alt+b', 'Sir Bob-|Jo  '],
  ['|  Zoë Bob', 'ctrl+right', '  Zoë| Bob'],
  ['a b/c.csv |d', 'ctrl+w', 'a |d'],
  ['a b/c.csv|', 'alt+backspace alt+backspace', 'a b/|'],
  ['a| bc d', 'alt+d', 'a| d'],
  ['ab|cd', 'ctrl+k', 'ab|'],
  ['ab|cde', 'ctrl+u end backspace ctrl+k ctrl+y', 'cdab|'],
])('%s after %s is %s', (start, keys, result) => {
  const [before, after] = start.split('|');
  const line = keys.split(' ').reduce((last, key) => edit(last, key)!, { before, after, killed: '' });
  expect(`${line.before}|${line.after}`).toBe(result);
});

test('a path completes as far as it is certain', () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'my teams'));
  for (const name of ['roster-a.csv', 'roster-b.csv', 'my teams/owls.csv', 'my teams/.hidden'])
    writeFileSync(join(folder, name), '');
  const completed = (typed: string) => completePath(`${folder}/${typed}`)?.text.slice(folder.length + 1);
  expect(['r', 'roster-b', 'm', 'my\\ t', 'my teams/', 'x', 'none/x'].map(completed)).toEqual([
    'roster-',
    'roster-b.csv',
    'my teams/',
    'my teams/',
    'my teams/owls.csv',
    undefined,
    undefined,
  ]);
  expect(completePath(`${folder}/r`)?.choices).toEqual(['roster-a.csv', 'roster-b.csv']);
});

test.each([
  [String.raw`roster\ \(1\).csv `, 'roster (1).csv'],
  [String.raw`'Tom'\''s.csv'`, "Tom's.csv"],
  [String.raw`/a/Tom\'s\ \&\ Ann\'s.csv`, "/a/Tom's & Ann's.csv"],
  ['"/a/my $HOME #1 *.csv"', '/a/my $HOME #1 *.csv'],
  ["~/'my teams'/a.csv", `${homedir()}/my teams/a.csv`],
  ['file:///a/my%20teams.csv', '/a/my teams.csv'],
  ['my  teams (1).csv', 'my  teams (1).csv'],
  ["Tom's and Ann's.csv", "Tom's and Ann's.csv"],
  ["'tis.csv", "'tis.csv"],
  [String.raw`C:\Users\Tom\my teams.csv`, String.raw`C:\Users\Tom\my teams.csv`],
  [String.raw`"C:\Users\Tom\my teams.csv"`, String.raw`C:\Users\Tom\my teams.csv`],
])('the dropped or typed path %s is %s', (typed, path) => {
  expect(typedPath(typed)).toBe(path);
});

test('a file whose real name looks quoted is found, and so is a completion after escapes', () => {
  const folder = join(scratchFolder(), 'my (old) teams');
  mkdirSync(folder);
  for (const name of ["'A' team.csv", "Tom's.csv"]) writeFileSync(join(folder, name), '');
  expect(typedPath(`${folder}/'A' team.csv`)).toBe(`${folder}/'A' team.csv`);
  expect(completePath(`${folder.replace(/[ ()]/g, '\\$&')}/T`)?.text).toBe(`${folder}/Tom's.csv`);
});
