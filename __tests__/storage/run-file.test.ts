import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, jest, test } from '@jest/globals';
import { classicRules } from '../../source/classic/rules';
import { InputError } from '../../source/core/input-error';
import { classic } from '../../source/games/classic/game';
import { VERSION } from '../../source/games/game';
import { GAMES } from '../../source/games/index';
import { readRecording } from '../../source/storage/recording';
import { resumeRun } from '../../source/storage/resume';
import { Run } from '../../source/storage/run';
import { asJson } from '../support/dungeon';
import { run, runFiles, scratchFolder, WINNING_INPUT } from '../support/program';
import { linesOf, recording, savedAfter } from '../support/recordings';
import { expectSame } from '../support/same';

const FIXTURES = '__tests__/fixtures';
const FOUR_MOVES = 'explore\nexplore\nexplore\ntarget 1\n';
const storedGame = (input: string) => runFiles(run('dungeon --json --seed ember', { input }).home)[0];

function fileOf(content: string | Buffer) {
  const file = join(scratchFolder(), 'run.jsonl');
  writeFileSync(file, content);
  return file;
}

test('a file cut at any byte opens at its last whole move', async () => {
  const stored = storedGame(FOUR_MOVES);
  const [whole, { momentAt }] = [readFileSync(stored), await readRecording(stored)];
  const file = fileOf('');
  const ends = [...whole.keys()].filter((index) => whole[index] === 10);
  for (let length = 0; length <= whole.length; length++) {
    writeFileSync(file, whole.subarray(0, length));
    const records = ends.filter((end) => end <= length).length - 1;
    if (records < 0) await expect(resumeRun(file, false)).rejects.toThrow('line 1');
    else
      expectSame(asJson((await resumeRun(file, false)).moment), asJson(momentAt(Math.max(0, records - 1))));
  }
});

describe('the check on each line', () => {
  const lines = readFileSync(storedGame('explore\nauto\n'.repeat(6)), 'utf8').split('\n');

  test.each([
    ['lost', 4, lines.toSpliced(3, 1)],
    ['doubled', 5, lines.toSpliced(3, 0, lines[3])],
    ['swapped', 4, lines.with(3, lines[4]).with(4, lines[3])],
    ['altered', 2, lines.with(1, lines[1].replace('"treasure":0', '"treasure":9'))],
    ['stripped of it', 4, lines.with(3, lines[3].replace(/,"check":\d+/, ''))],
    ['given another seed', 1, lines.with(0, lines[0].replace('ember', 'amber'))],
  ])('names a line that was %s', async (_, line, changed) => {
    await expect(resumeRun(fileOf(changed.join('\n')), false)).rejects.toThrow(
      `line ${line}: this record is damaged`,
    );
  });

  test('says so of a line that is not JSON', async () => {
    const file = fileOf(lines.with(2, `${lines[2]},`).join('\n'));
    await expect(resumeRun(file, false)).rejects.toThrow('line 3: this record is damaged: it is not JSON');
  });

  test('passes a file that an editor saved with other line ends, a mark and empty lines', async () => {
    const saved = fileOf(`\ufeff${lines.join('\r\n\r\n')}`);
    const game = await resumeRun(saved, true);
    game.play(game.moment.frame.actions[0]);
    game.close();
    expect(await readRecording(saved)).toHaveLength(lines.length - 1);
  });
});

test.each(['classic-won', 'descent-won'])(
  'no change to one value of an unchecked file, %s, gives anything but a game or a clear refusal',
  async (name) => {
    const { file, text } = savedAfter(recording(name).file, 4);
    let refusals = 0;
    for (const { index, 0: value } of text.matchAll(/(?<=[:,[])(\d+|"[^"]*"(?!:)|null)/g)) {
      for (const other of ['-1', 'null', '"x"']) {
        writeFileSync(file, text.slice(0, index) + other + text.slice(index + value.length));
        try {
          const { game, moment } = await resumeRun(file, false);
          game.narrator.json(moment);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          refusals++;
        }
      }
    }
    expect(refusals).toBeGreaterThan(100);
  },
);

test('an older file gains one whole frame with its version, and only once it is played on', async () => {
  const { file, text } = savedAfter(recording('descent-won').file, 40);
  (await resumeRun(file, true)).close();
  expect(readFileSync(file, 'utf8')).toBe(text);
  const game = await resumeRun(file, true);
  for (let move = 0; move < 2; move++) game.play(game.moment.frame.actions[0]);
  game.close();
  const [whole, next] = linesOf(readFileSync(file, 'utf8').slice(text.length));
  expect([whole.version, whole.patch[0].state.content.id, next.version]).toEqual([
    VERSION,
    'descent',
    undefined,
  ]);
  expect(Array.isArray(next.patch)).toBe(false);
});

test('the events of an older file gain the health that was left', async () => {
  const { file: stored, commands, args } = recording('classic-won');
  const old = await readRecording(fileOf(stored));
  const now = await readRecording(runFiles(run(`${args} --json`, { input: commands.join('\n') }).home)[0]);
  const healths = ({ momentAt }) =>
    commands
      .flatMap((_, move) => momentAt(move + 1).events.flatMap((event) => event.wounds ?? event))
      .map(({ health }) => health);
  expect(healths(old)).toEqual(healths(now));
});

test('a replay is read without the rules', async () => {
  const file = storedGame(WINNING_INPUT);
  const spies = [
    jest.spyOn(classic, 'start'),
    jest.spyOn(classicRules, 'score'),
    jest.spyOn(classicRules.fight, 'choices'),
  ];
  const { momentAt, length } = await readRecording(file);
  expect(momentAt(length - 1).frame.state.phase).toBe('won');
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
  jest.restoreAllMocks();
});

test('a replay too long to keep in memory gives every moment, in any order', async () => {
  const game = Run.start(classic, { seed: 'long', size: { width: 100, height: 100 } }, true);
  const places = [game.moment.frame.state.position];
  for (let move = 0; move < 4000; move++)
    places.push(game.play(['up', 'left', 'down', 'right', 'left', 'right'][move % 6]).frame.state.position);
  game.close();
  const { momentAt } = await readRecording(game.file);
  for (const index of [4000, 0, 3249, 3250, ...places.keys()])
    expect(momentAt(index).frame.state.position).toEqual(places[index]);
});

describe('stored games of every format version', () => {
  const names = readdirSync(FIXTURES).filter((name) => name.endsWith('.jsonl'));

  test('are there: of each version, and of each kind of game in the newest', () => {
    for (let version = 1; version < VERSION; version++) expect(names).toContain(`v${version}-classic.jsonl`);
    for (const { id } of GAMES) expect(names).toContain(`v${VERSION}-${id}.jsonl`);
  });

  test.each(names)('%s opens whole, and plays on to an end', async (name) => {
    const file = join(scratchFolder(), name);
    copyFileSync(join(FIXTURES, name), file);
    const replayed = run(['replay', file, '--json']).lines();
    const expected = JSON.parse(
      readFileSync(join(FIXTURES, name.replace('.jsonl', '.expected.json')), 'utf8'),
    );
    expect({ lines: replayed.length, last: replayed.at(-1) }).toMatchObject(expected);
    const game = await resumeRun(file, true);
    while (!game.isOver) game.play(game.moment.frame.actions[0]);
    game.close();
    expect((await readRecording(file)).end).toMatchObject({ score: expect.any(Number) });
    expect(run(['replay', file, '--json']).lines().at(-1)).toEqual(
      asJson({ ...game.game.narrator.json(game.moment), challenge: game.header.challenge }),
    );
  });
});
