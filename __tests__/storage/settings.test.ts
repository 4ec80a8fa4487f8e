import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from '@jest/globals';
import { DEFAULT_SETTINGS, readSettings, saveSettings } from '../../source/storage/settings';
import { scratchFolder } from '../support/program';

let home: string;
const file = () => join(home, 'settings.json');
const stored = (path = file()) => JSON.parse(readFileSync(path, 'utf8'));

function read(content: string | Buffer) {
  writeFileSync(file(), content);
  return readSettings();
}

beforeEach(() => {
  process.env.CRAWLBRAWL_HOME = home = scratchFolder();
});

test('a released file opens whole', () => {
  const released = {
    motion: 'fast',
    pictures: false,
    mouse: false,
    keys: { explore: 'z' },
    creatures: '/a.csv',
  };
  expect(read(JSON.stringify(released))).toEqual({
    settings: { ...DEFAULT_SETTINGS, ...released, creatures: ['/a.csv'] },
    warnings: [],
  });
});

test.each([
  ['a byte order mark', Buffer.from('\ufeff{\r\n"creatures": ["/é.csv"], "colours": 256\r\n}')],
  ['UTF-16', Buffer.from('\ufeff{"creatures": "/é.csv", "colours": "256"}', 'utf16le')],
])('a file from an editor, with %s, is read', (_, bytes) => {
  expect(read(bytes)).toEqual({
    settings: { ...DEFAULT_SETTINGS, creatures: ['/é.csv'], colours: '256' },
    warnings: [],
  });
});

test.each([
  ['"mosue": false', 'there is no setting "mosue"; the nearest is "mouse"'],
  ['"colors": "16"', 'there is no setting "colors"; the nearest is "colours"'],
  ['"constructor": 1', expect.stringContaining('there is no setting "constructor"')],
  ['"mouse": "no"', '"mouse" must be true or false, not "no"'],
  ['"colours": 255', '"colours" must be "automatic", "rgb", "256", "16" or "none", not "255"'],
  ['"creatures": [1]', '"creatures" must be a path, or a list of paths'],
  ['"keys": ["z"]', '"keys" must be like {"quit": "z"}'],
  ['"keys": {"quit": 5}', 'the key for "quit" must be one key in quotes, such as "z"'],
])('%s gets a warning and stays in the file, and the rest holds', (entry, warning) => {
  const text = `{${entry}, "motion": "off"}`;
  expect(read(text)).toEqual({ settings: { ...DEFAULT_SETTINGS, motion: 'off' }, warnings: [warning] });
  saveSettings({ pictures: false });
  expect(stored()).toEqual({ ...JSON.parse(text), pictures: false });
});

test.each([
  ['{\n"motion": "off",\n"mouse": false,\n}', 'line 3: there is a comma too many'],
  ['{\r\n"motion": "off"\r\n"mouse": false\r\n}', 'line 2: a comma is missing'],
  ['{\n"motion": "off", // calm\n"mouse": false}', 'line 2: JSON has no comments'],
  ['{"motion": "off",\n"mouse": false', 'line 2: a } is missing'],
  [
    '{"motion": "off",\npictures: true,\n"mouse": false}',
    'line 2: "pictures" is out of place; names and words go in straight double quotes',
  ],
])('%j is read as far as it can be, and is kept beside the mended file', (text, warning) => {
  const settings = { ...DEFAULT_SETTINGS, motion: 'off', mouse: false };
  expect(read(text)).toEqual({ settings, warnings: [warning] });
  saveSettings({ lettersOnly: true });
  expect(readSettings()).toEqual({ settings: { ...settings, lettersOnly: true }, warnings: [] });
  expect(readFileSync(`${file()}.damaged`, 'utf8')).toBe(text);
});

test('an empty file is the defaults, and one that is no object says so', () => {
  expect([read(' \n').warnings, read('[]').warnings]).toEqual([
    [],
    ['the settings must stand between { and }'],
  ]);
});

test('changes from two windows both hold, key by key', () => {
  read('{"keys": {"qiut": "y", "flee": "z", "undo": "i"}}');
  saveSettings({ keys: { explore: 'e' } });
  saveSettings({ mouse: false });
  saveSettings({ keys: { flee: undefined, party: 't' } });
  expect(stored()).toEqual({ keys: { qiut: 'y', undo: 'i', explore: 'e', party: 't' }, mouse: false });
});

test('one creature file is stored as released versions read it, and several as a list', () => {
  const storedAs = (creatures: string[]) => {
    saveSettings({ creatures });
    expect(readSettings().settings.creatures).toEqual(creatures);
    return stored().creatures;
  };
  expect([['/a'], ['/a', '/b'], []].map(storedAs)).toEqual(['/a', ['/a', '/b'], undefined]);
});

test('a link is written through, even before it has a file, and the file keeps its permissions', () => {
  mkdirSync(join(home, 'dotfiles'));
  const target = join(home, 'dotfiles/game.json');
  symlinkSync('dotfiles/game.json', file());
  saveSettings({ mouse: false });
  chmodSync(target, 0o600);
  saveSettings({ motion: 'off' });
  expect([lstatSync(file()).isSymbolicLink(), statSync(target).mode & 0o777]).toEqual([true, 0o600]);
  expect(stored(target)).toEqual({ mouse: false, motion: 'off' });
  expect(readdirSync(join(home, 'dotfiles'))).toEqual(['game.json']);
});
