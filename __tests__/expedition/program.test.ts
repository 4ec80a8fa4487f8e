import { expect, test } from '@jest/globals';
import { dungeonNamed } from '../../source/games/index';
import { hallsOfFame, highestOpen } from '../../source/storage/fame';
import { run } from '../support/program';

const expedition = dungeonNamed('expedition');

function win(difficulty: number, more = {}) {
  return {
    game: 'dungeon',
    rules: 'expedition',
    seed: 's',
    result: 'won',
    score: 1,
    attempt: 1,
    difficulty,
    ...more,
  };
}

test('a difficulty is opened by a player’s win at the one before', () => {
  const others = [
    win(4, { result: 'lost' }),
    win(5, { bot: 'tactical' }),
    win(undefined, { rules: 'descent' }),
  ];
  const open = (...games) => highestOpen(expedition, [...others, ...games]);
  expect([open(), open(win(0)), open(win(0), win(1)), open(win(10))]).toEqual([0, 1, 2, 10]);
});

test('the hall of fame is kept by difficulty, the hardest first, and without bots', () => {
  const halls = hallsOfFame([win(0), win(2), win(2, { seed: 't' }), win(3, { bot: 'rote' })], 8);
  expect(halls.slice(-2).map(({ name, wins }) => [name, wins.length])).toEqual([
    ['Expedition, difficulty 2', 2],
    ['Expedition, difficulty 0', 1],
  ]);
});

test('a run keeps its difficulty when it is resumed, and says its edition', () => {
  const { home } = run('dungeon --rules expedition --difficulty 10 --seed s --json', {
    input: 'begin\ntake 1',
  });
  const [line] = run('dungeon --resume --json', { home }).lines();
  expect(line).toMatchObject({ rules: 'expedition', difficulty: 10, edition: 2, phase: 'explore' });
  expect(line.places).toHaveLength(10);
});

test.each([
  ['dungeon --rules expedition --difficulty 11', /--difficulty.*0 to 10/],
  ['dungeon --rules descent --difficulty 1', /does not apply to descent/],
  ['bot --difficulty 1', /does not apply to classic/],
  ['bot --save --games 1001', /at most 1,000/],
])('%s is refused', (args, message) => {
  expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test('a bot’s stored game is marked, and replays to the end that it reported', () => {
  const played = run('bot --rules expedition --policy rote --difficulty 2 --games 1 --save --json');
  const [[game]] = run('history --json', { home: played.home }).lines();
  expect(game).toMatchObject({ bot: 'rote', difficulty: 2, seed: 'bot-1' });
  const lines = run('replay --json', { home: played.home }).lines();
  expect([lines.length - 1, lines.at(-1).phase]).toEqual([played.lines()[0].medianActions, game.result]);
});
