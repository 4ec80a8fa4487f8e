import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { bout } from '../support/expedition';
import { resumedAt } from '../support/prepared';
import { run, runFiles, WINNING_INPUT } from '../support/program';
import { linesOf, recording, savedAfter } from '../support/recordings';
import { KEY, PAUSE_MS, Session } from '../support/session';

afterEach(Session.endAll);

let lost: { file: string; lines; review };

/** A short Expedition that was played badly, with its replay and its review. */
beforeAll(() => {
  const { home } = run('bot --save --games 1 --rules expedition --edition 2 --policy rote --seed d');
  const [file] = runFiles(home);
  lost = {
    file,
    lines: run(['replay', file, '--json']).lines(),
    review: run(['review', file, '--json']).json(),
  };
});

const from = (move: number, input: string[] = [], more: string[] = ['--json']) =>
  run(['dungeon', '--resume', lost.file, '--from', String(move), ...more], { input: input.join('\n') });

describe('playing on', () => {
  test('starts at that line of the replay with the same dice, as a new run, and leaves the file alone', () => {
    const before = readFileSync(lost.file);
    const rest = lost.lines.slice(20);
    const game = from(
      20,
      rest.slice(1).map(({ command }) => command),
    );
    expect(game.lines().map(({ retry, ...line }) => line)).toEqual(rest);
    expect(readFileSync(lost.file).equals(before)).toBe(true);
    expect(run('replay --json', game).lines()).toEqual(rest);
    const [stored] = run('history --json', game).json();
    expect([stored.assisted, stored.result, stored.bot]).toEqual([true, 'lost', undefined]);
  });

  test('says once, at the end of the round, whether it went better', () => {
    const [{ move, played, better }] = lost.review.moments;
    const verdicts = (commands: string[]) =>
      from(move, [...commands, 'brace'])
        .lines()
        .flatMap(({ retry }) => retry?.verdict ?? []);
    expect([verdicts(better), verdicts(played)]).toEqual([['best'], ['same']]);
    expect(from(move, better, ['--plain']).stdout).toContain('Second try: You did better');
  });

  test('is refused with the cause past the end, at the end, and without --resume', () => {
    const last = lost.lines.length - 1;
    const refusals = [from(last + 1), from(last), run('dungeon --from 1 --json')];
    expect(refusals.map(({ status, stderr }) => [status, stderr])).toEqual([
      [2, expect.stringContaining(`this run has ${last} moves`)],
      [2, expect.stringContaining('the game is over')],
      [2, expect.stringContaining('--from needs --resume')],
    ]);
  });

  test("is one key in a dungeon's replay", async () => {
    const game = new Session(['replay', lost.file]);
    await game.sees('Replay');
    await game.press(` ${KEY.home}${KEY.right.repeat(3)}`, 'Replay · 3 of');
    await game.press('o', '! hint');
    expect(run('replay --json', game).lines()).toEqual([lost.lines[3]]);
  });
});

describe('a hint', () => {
  const isAssisted = (game) =>
    run('history --json', game)
      .json()
      .map(({ assisted }) => assisted);

  test('marks the run at once and for good, adds no move, and keeps a win out of the hall of fame', () => {
    const game = run('dungeon --json --seed ember', { input: 'explore\n' });
    const resume = (input: string) => run('dungeon --json --resume', { home: game.home, input });
    expect(isAssisted(game)).toEqual([false]);
    resume('hint\n');
    expect([isAssisted(game), run('replay --json', game).lines().length]).toEqual([[true], 2]);
    resume(WINNING_INPUT);
    expect(run('history --plain', game).stdout).toMatch(/^1\. Classic.*Won.*\(assisted\).*\n1 game.*\n$/);
  });

  test('in a run of the first format leaves it whole', () => {
    const { file: stored, commands, saves, json } = recording('descent-won');
    const moves = Math.min(...Object.values(saves)) + 2;
    const { file } = savedAfter(stored, moves);
    for (const input of ['hint', commands[moves], commands[moves + 1]])
      expect(run(['dungeon', '--json', '--resume', file], { input }).stderr).toBe('');
    expect(run(['replay', file, '--json']).lines().at(-1).actions).toEqual(linesOf(json)[moves + 2].actions);
  });

  test('on the screen says the idea, then the moves, and takes no turn', async () => {
    const game = await resumedAt(bout('ranger mage rogue | rat goblin'));
    const file = join(game.home, 'prepared.jsonl');
    const { hint } = run(['dungeon', '--json', '--no-save', '--resume', file], {
      input: 'hint',
    }).lines()[1];
    const text = () => game.screen.replace(/[│\s]+/g, ' ');
    await game.press('!', 'shows the moves');
    expect([text().includes(hint.why), text().includes(hint.moves[0])]).toEqual([true, false]);
    await game.press('!', hint.moves[0]);
    game.send(KEY.escape);
    await game.until(() => !game.screen.includes('Hint'), 'the hint closed');
    expect(linesOf(readFileSync(file, 'utf8')).slice(2)).toMatchObject([{ action: null, assisted: true }]);
  });
});

test('the review hides an answer until asked, and leads into its moment and back', async () => {
  const [moment] = lost.review.moments;
  const game = new Session(['review', lost.file]);
  await game.sees(
    new RegExp(`accuracy ${Math.round(lost.review.accuracy)}%[^]*Health [^]*cost ${moment.cost} health`),
  );
  expect(game.screen).not.toContain('Better:');
  await game.press('s', 'Better:');
  await game.press(KEY.enter, `Round ${moment.round}`);
  await game.press('b1'.repeat(moment.played.length) + 'y', 'Your second try');
  await game.press(KEY.escape + KEY.escape, 'accuracy');
});

test('an ending leads to the review, also of a game that was not saved', async () => {
  const game = new Session('dungeon --seed ember --no-save');
  await game.sees('Left to clear');
  await game.winByKeys();
  await game.settles(PAUSE_MS);
  await game.press('1', /accuracy \d+%.*Won/);
  await game.press(KEY.escape, 'Victory');
});

test('plain mode has the review in History, with its answers and second tries', () => {
  const { home } = from(
    0,
    lost.lines.slice(1).map(({ command }) => command),
  );
  const { stdout } = run('--plain', {
    home,
    input: 'history\nreview 1\nanswer\ntry\nback\nback\nfrom 2 3\n',
  });
  expect(stdout).toMatch(
    /Accuracy \d+%[^]*Can you do better\?[^]*Better: [^]*Expedition dungeon[^]*Expedition dungeon/,
  );
  expect(stdout.split('Can you do better')[0]).not.toContain('Better:');
});
