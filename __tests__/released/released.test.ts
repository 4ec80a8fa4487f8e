import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { run, runFiles, scratchFolder } from '../support/program';
import { linesOf, recording, savedAfter } from '../support/recordings';
import { expectSame } from '../support/same';

/** Only the fields that `shape` has: any object may gain some, but statuses and cooldowns are lists by name. */
function without(added, shape, field = '') {
  if (typeof added !== 'object' || !added || !shape || ['statuses', 'cooldowns'].includes(field))
    return added;
  if (Array.isArray(added)) return added.map((item, index) => without(item, shape[index]));
  return Object.fromEntries(Object.keys(shape).map((key) => [key, without(added[key], shape[key], key)]));
}

function expectLines(printed, released) {
  // One line at a time, so that a failure shows the first difference and not a whole game.
  released.forEach((line, index) => {
    expectSame([index, without(printed[index], line)], [index, line]);
  });
  expect(printed).toHaveLength(released.length);
}

function homeWith(stored: string) {
  const home = scratchFolder();
  mkdirSync(join(home, 'runs'));
  writeFileSync(join(home, 'runs', 'released.jsonl'), stored);
  return home;
}

/** The parts of a line in which the release foretold what did not happen: a victim, a mob's blows, thorns, a move. */
const CORRECTIONS = [
  /\w+(?= -\d+, poison \d+\.$)/,
  /(?<=^Blue Men: .*) x\d(?=:)/,
  /(?<=, take )\d+/,
  /(?<=poison \d+.*, )(dies before it acts|[A-Z][a-z ]+: [a-z ]+\d+)\.$/,
];
const WRONG_LINES = { 'descent-won': 14, 'descent-other-party': 20, 'descent-lost': 19 };

const DUNGEONS = ['classic-won', 'classic-lost', 'descent-won', 'descent-other-party', 'descent-lost'];

describe.each(DUNGEONS)('%s', (name) => {
  const { args, commands, json, asked, plain, file: stored, saves } = recording(name);
  const lines = linesOf(json);
  const lastSave = Math.max(...Object.values(saves));

  test('prints the same JSON, and ends with the same score', () => {
    const game = run(`${args} --json`, { input: commands.join('\n') });
    expectLines(game.lines(), lines);
    expect(linesOf(readFileSync(runFiles(game.home)[0], 'utf8')).at(-1).end).toEqual(
      linesOf(stored).at(-1).end,
    );
  });

  test('prints the same plain lines into a pipe, but for the forecasts that were wrong', () => {
    const printed = run(args, { input: asked.join('\n') }).stdout.split('\n');
    const released = plain.split('\n');
    const isCorrected = (line, index) =>
      line !== printed[index] &&
      CORRECTIONS.some((part) => line.replace(part, '') === printed[index].replace(part, ''));
    expect(printed).toEqual(
      released.map((line, index) => (isCorrected(line, index) ? printed[index] : line)),
    );
    expect(released.filter(isCorrected)).toHaveLength(WRONG_LINES[name] ?? 0);
  });

  test('is listed and replayed from its file', () => {
    const home = homeWith(stored);
    expect(run('history --json', { home }).json()).toMatchObject([linesOf(stored).at(-1).end]);
    expectLines(run('replay --json', { home }).lines(), lines);
  });

  test.each(Object.entries(saves))(
    'resumes in %s, takes a move, opens again and ends the same',
    (_, moves) => {
      const { file, text } = savedAfter(stored, moves);
      const resume = (input) =>
        run(['dungeon', '--json', '--resume', file], { input: input.join('\n') }).lines();
      expectLines(resume([commands[moves]]), lines.slice(moves, moves + 2));
      expectLines(resume(commands.slice(moves + 1)), lines.slice(moves + 1));
      // Where the two formats meet was just read; the many records after that need reading back only once.
      if (moves === lastSave) expectLines(run(['replay', file, '--json']).lines(), lines);
      expect(readFileSync(file, 'utf8').startsWith(text)).toBe(true);
    },
  );
});

describe.each(['tournament-five', 'tournament-custom'])('%s', (name) => {
  const { args, json, plain, file: stored, saves } = recording(name);

  test('prints the same, played and replayed', () => {
    expectLines(run(`${args} --json`).lines(), linesOf(json));
    expectLines(run('replay --json', { home: homeWith(stored) }).lines(), linesOf(json));
    expect(run(`${args} --plain`).stdout).toBe(plain);
  });

  test.each(Object.entries(saves))('goes on from its %s to the same end', (_, rounds) => {
    const { text } = savedAfter(stored, rounds);
    const home = homeWith(text);
    expect(run('--plain', { home, input: '1\n' }).stdout).toContain(plain.split('The loser pile')[0]);
    expectLines(run('replay --json', { home }).lines(), linesOf(json));
    expect(readFileSync(runFiles(home)[0], 'utf8').startsWith(text)).toBe(true);
  });
});

test.each(recording('answers'))('$args gives the same answer', ({ args, json }) => {
  // The order of a sum may change its last digits.
  const rounded = (text) =>
    JSON.parse(text, (_key, value) => (typeof value === 'number' ? Number(value.toFixed(10)) : value));
  expectLines([rounded(run(`${args} --json`).stdout)], [rounded(json)]);
});
