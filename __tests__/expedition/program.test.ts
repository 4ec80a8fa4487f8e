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
    edition: 3,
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
  expect([open(), open(win(0)), open(win(0), win(1, { edition: 2 })), open(win(10))]).toEqual([0, 1, 2, 10]);
});

test('the hall of fame is kept by edition and difficulty, the hardest first, and without bots', () => {
  const halls = hallsOfFame(
    [win(0), win(2), win(2, { seed: 't' }), win(3, { bot: 'rote' }), win(2, { edition: 2 })],
    8,
  );
  expect(halls.slice(-3).map(({ name, wins }) => [name, wins.length])).toEqual([
    ['Expedition, difficulty 2', 2],
    ['Expedition, difficulty 0', 1],
    ['Expedition, edition 2, difficulty 2', 1],
  ]);
});

test('a run keeps its difficulty when it is resumed, and says its edition', () => {
  const { home } = run('dungeon --rules expedition --edition 2 --difficulty 10 --seed s --json', {
    input: 'begin\ntake 1',
  });
  const [line] = run('dungeon --resume --json', { home }).lines();
  expect(line).toMatchObject({ rules: 'expedition', difficulty: 10, edition: 2, phase: 'explore' });
  expect(line.places).toHaveLength(10);
});

test('a new run is of the newest edition, and one that is played again keeps its own', () => {
  const editionFrom = (setup) => expedition.start(setup).frame.state.content.edition;
  const again = [
    { seed: 's', edition: 3 },
    { seed: 's', edition: 2 },
    { seed: 'before headers had one' },
  ].map((header) => expedition.setupOf(header, undefined));
  expect([{ seed: 's' }, ...again].map(editionFrom)).toEqual([3, 3, 2, 2]);
});

test.each([
  ['dungeon --rules expedition --difficulty 11', /--difficulty.*0 to 10/],
  ['dungeon --rules descent --difficulty 1', /does not apply to descent/],
  ['dungeon --rules expedition --edition 1', /no edition "1"; try 2 or 3/],
  ['bot --rules descent --edition 2', /does not apply to descent/],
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
