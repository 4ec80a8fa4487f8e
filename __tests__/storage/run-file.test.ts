import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, jest, test } from '@jest/globals';
import { InputError } from '../../source/core/input-error';
import { VERSION } from '../../source/storage/format';
import { readRecording } from '../../source/storage/recording';
import { resumeDungeon, resumeTournament } from '../../source/storage/resume';
import { classic } from '../../source/rulesets/classic/index';
import { playRound, verdictOf } from '../../source/arena/tournament';
import { latestState } from '../../source/storage/tournament-game';
import { dungeonJson } from '../../source/text/dungeon/json';
import { run, runFiles, scratchFolder, WINNING_INPUT } from '../support/program';

const FIXTURES = '__tests__/fixtures';
const storedGame = (input: string) => runFiles(run('dungeon --json --seed ember', { input }).home)[0];

test('a file cut at any byte opens at its last whole move', () => {
  const whole = readFileSync(storedGame('explore\nexplore\nexplore\ntarget 1\n'));
  const file = join(scratchFolder(), 'cut.jsonl');
  const ends = [...whole.keys()].filter((index) => whole[index] === 10);
  for (let length = 0; length <= whole.length; length++) {
    writeFileSync(file, whole.subarray(0, length));
    const records = ends.filter((end) => end <= length).length - 1;
    if (records < 0) expect(() => resumeDungeon(file, false)).toThrow('line 1');
    else expect(resumeDungeon(file, false).moments).toHaveLength(Math.max(1, records));
  }
});

test('no change to a single value of a file gives anything but a game or a clear refusal', () => {
  const text = readFileSync(storedGame('explore\nexplore\nexplore\ntarget 1\n'), 'utf8');
  const file = join(scratchFolder(), 'changed.jsonl');
  let refusals = 0;
  for (const { index, 0: value } of text.matchAll(/(?<=[:,[])(\d+|"[^"]*"(?!:)|null)/g)) {
    for (const other of ['-1', '9999', 'null', '"x"']) {
      writeFileSync(file, text.slice(0, index) + other + text.slice(index + value.length));
      try {
        for (const { frame, events } of resumeDungeon(file, false).moments) dungeonJson(frame, events);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        refusals++;
      }
    }
  }
  expect(refusals).toBeGreaterThan(100);
});

test('a replay is read without the rules', () => {
  const file = storedGame(WINNING_INPUT);
  const spies = [
    jest.spyOn(classic, 'start'),
    jest.spyOn(classic, 'score'),
    jest.spyOn(classic.fight, 'memberActs'),
    jest.spyOn(classic.fight, 'choices'),
  ];
  expect(readRecording(file).moments.at(-1).frame.state.phase).toBe('won');
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
});

describe('stored games of every format version', () => {
  const names = readdirSync(FIXTURES).filter((name) => name.endsWith('.jsonl'));

  test('are there, for each kind of game', () => {
    for (let version = 1; version <= VERSION; version++) {
      for (const kind of ['classic', 'descent', 'tournament'])
        expect(names).toContain(`v${version}-${kind}.jsonl`);
    }
  });

  test.each(names)('%s opens whole, and plays on', (name) => {
    const file = join(scratchFolder(), name);
    copyFileSync(join(FIXTURES, name), file);
    const replayed = run(['replay', file, '--json']).lines();
    const expected = JSON.parse(
      readFileSync(join(FIXTURES, name.replace('.jsonl', '.expected.json')), 'utf8'),
    );
    expect({ lines: replayed.length, last: replayed.at(-1) }).toMatchObject(expected);

    if (name.includes('tournament')) {
      let state = latestState(resumeTournament(file, false));
      while (!verdictOf(state)) state = playRound(state).state;
      expect(state.round).toBeGreaterThan(expected.last.rounds.length);
      return;
    }
    const [resumed, next] = run(['dungeon', '--json', '--resume', file], {
      input: `${expected.last.actions[0]}\n`,
    }).lines();
    expect(resumed).toMatchObject(expected.last);
    expect(next.error).toBeUndefined();
    expect(run(['replay', file, '--json']).lines()).toEqual([...replayed, next]);
  });
});
