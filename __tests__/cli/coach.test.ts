import { expect, test } from '@jest/globals';
import { run } from '../support/program';

const DUNGEON = 'dungeon --rules descent --seed coach';

test('hint takes no turn, and in plain lines says the idea first and the moves second', () => {
  const [start, hinted, begun] = run(`${DUNGEON} --json`, { input: 'hint\nbegin\n' }).lines();
  expect(hinted).toEqual({
    ...start,
    events: [],
    hint: { commands: ['begin'], why: expect.any(String), moves: ['Begin'] },
  });
  expect(begun.hint).toBeUndefined();
  const { stdout } = run(`${DUNGEON} --plain`, { input: 'hint\nhint\n' });
  expect(stdout).toContain(`${hinted.hint.why}\nType hint again for the moves.\nBegin (begin)\n`);
});

test('review takes the game that was played last, and its moments point into the replay', () => {
  const { home } = run('bot --rules descent --policy rote --games 1 --save');
  const { accuracy, moments } = run('review --json', { home }).json();
  const replay = run('replay --json', { home }).lines();
  expect(accuracy).toBeLessThan(70);
  expect(moments.map(({ cost }) => cost)).toEqual(
    moments.map(({ cost }) => cost).sort((one, other) => other - one),
  );
  expect(moments).toHaveLength(3);
  for (const { move, level, played, better } of moments) {
    expect(replay[move]).toMatchObject({ level, actions: expect.arrayContaining([better[0]]) });
    expect(replay.slice(move + 1, move + 1 + played.length).map(({ command }) => command)).toEqual(played);
  }
  expect(run('review --plain', { home }).stdout).toContain(moments[0].why);
});

test('review says why there is nothing to review', () => {
  expect(run('review')).toMatchObject({ status: 2, stderr: expect.stringContaining('no stored game') });
  const { home } = run('tournament --team-a vampire --team-b medusa --json');
  expect(run('review', { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('this is a tournament'),
  });
});
