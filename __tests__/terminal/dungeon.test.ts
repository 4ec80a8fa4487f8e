import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test } from '@jest/globals';
import { hero, inFight, monster, onMap, skirmish } from '../support/dungeon';
import { resumedAt } from '../support/prepared';
import { run, runFiles, WINNING_INPUT } from '../support/program';
import { KEY, PAUSE_MS, Session } from '../support/session';

afterEach(Session.endAll);

const LETTERS = { env: { NO_COLOR: '1' } };
const OPEN_FLOOR = 'X.... ..... .....';

async function hold(game: Session, key: string) {
  for (let repeat = 0; repeat < 30; repeat++, await sleep(30)) game.send(key);
  await game.settles();
}

test('a dungeon is won by keys alone, two keys from launch, and enters the hall of fame', async () => {
  const game = new Session();
  await game.sees('Five heroes');
  await game.press(KEY.enter + KEY.enter, 'Left to clear');
  await game.press('p', 'the Healer: health');
  await game.press(KEY.escape, 'Left to clear');
  await game.winByKeys();
  const [, score] = /Score (\d+)/.exec(game.screen);
  await game.press('m', 'Victory! The dungeon is yours.');
  await game.press(`${KEY.home}`, 'Clear both levels');
  await game.press(KEY.enter, /❯ \d On to Expedition/);
  await game.press(KEY.escape, 'Five heroes');
  await game.press('6f', 'Hall of fame');
  expect(game.screen).toMatch(new RegExp(`1\\. +${score} `));
});

test('the screen plays the same game as --json', async () => {
  const game = new Session('dungeon --seed ember');
  await game.winByKeys();
  expect(run('replay --json', game).stdout).toBe(
    run('replay --json', run('dungeon --json --seed ember', { input: WINNING_INPUT })).stdout,
  );
});

test('a defeat has its own screen, which stays while Enter is held', async () => {
  const game = await resumedAt(inFight([hero('fighter', 'Brom', 1)], [monster('Ogre', 900)]));
  await hold(game, KEY.enter);
  expect(game.screen).toMatch(/Defeat[^]*fell to Ogre[^]*Fallen: Brom/);
  await sleep(PAUSE_MS);
  await game.press('2', 'Left to clear');
});

test.each([`${KEY.right}${KEY.right}${KEY.down}`, 'dds', 'llj'])(
  'keys that arrive together (%j) are three steps in order',
  async (keys) => {
    const game = await resumedAt(onMap(OPEN_FLOOR), LETTERS);
    await game.press(keys, /· +· +X/);
    await game.settles();
    expect(game.played()).toEqual(['right', 'right', 'down']);
  },
);

test('an arrow that arrives in two parts is one step', async () => {
  const game = await resumedAt(onMap(OPEN_FLOOR), LETTERS);
  game.send('\x1b');
  await sleep(10);
  await game.press('[C', /· +X/);
  expect(game.played()).toEqual(['right']);
});

test.each([KEY.down, 'j'])('%j held while walking onto an M chooses and attacks nothing', async (key) => {
  const [tapped, held] = [await resumedAt(onMap('X.S M..')), await resumedAt(onMap('X.S M..'))];
  await tapped.press(key, 'Round 1');
  await hold(held, key);
  expect([held.screen, held.played()]).toEqual([tapped.screen, ['down']]);
});

test('after the last monster in the list dies, the marker is on a living one', async () => {
  const game = await resumedAt(
    inFight(
      [hero('fighter', 'Brom', 90), hero('fighter', 'Tam', 90)],
      [monster('Ogre', 30, 3, 4, 0), monster('Rat', 1, 3, 4, 1)],
    ),
  );
  await game.sees(/❯ 2 Rat +85% to hit for 5: a kill/);
  await game.press(`jj${KEY.down}${KEY.enter}`, 'Rat is slain');
  expect(game.screen).toMatch(/Tam attacks[^]*❯ 1 Ogre/);
});

test('a first fight teaches its idea, and a monster keeps its number when the one before it falls', async () => {
  const game = await resumedAt(
    inFight(
      [hero('fighter', 'Brom', 90), hero('fighter', 'Tam', 90)],
      [monster('Rat', 1, 3, 4, 0), monster('Ogre', 30, 3, 4, 1)],
    ),
  );
  await game.sees('Gang up on one monster');
  await game.press('1', /Tam attacks[^]*❯ 2 Ogre[^]*6 Flee/);
  await game.press('12', 'Round 2');
  expect(game.played()).toEqual(['target 1', 'target 1']);
});

test('Continue resumes a killed game mid-fight, with its log', async () => {
  const first = new Session('dungeon --seed ember');
  await first.sees('Left to clear');
  await first.press('oooooo', 'Round 1');
  await first.press(KEY.enter, / (hits|misses) /);
  await first.settles();
  await first.kill('SIGKILL');
  const second = new Session([], { home: first.home });
  await second.sees('❯ 9 Continue');
  await second.press(KEY.enter, 'Round 1');
  await second.settles();
  expect(second.screen).toBe(first.screen);
});

test('a Descent fight shows intents, switches skills, undoes and explains', async () => {
  const game = await resumedAt(skirmish('fighter mage', 'goblin'));
  await game.sees('Stab: Ysolde -5');
  await game.press(KEY.right + KEY.enter, 'Stab: Brom blocks');
  await game.press('x', 'Block 9: Soaks up the next 9 damage');
  await game.press(`${KEY.enter}u`, 'Stab: Ysolde -5');
  expect(game.played()).toEqual(['guard', 'undo']);
});

test('a Descent party is chosen from the list', async () => {
  const game = new Session('dungeon --rules descent --seed ember');
  await game.sees('Choose five');
  await game.press('2', 'The party is full');
  await game.press('321', 'Floor 1 of 5');
  expect(game.screen).toMatch(/Ysolde[^]*Linnet +Bard/);
});

test('History replays a game step by step, and deletes it only after a yes', async () => {
  const { home } = run('dungeon --json --seed ember', { input: WINNING_INPUT });
  const game = new Session('history', { home });
  await game.sees(/Classic +Won .* ember/);
  await game.press(KEY.enter + KEY.end, 'Victory');
  await game.press(KEY.home + KEY.right + KEY.right + KEY.left, /Replay · 1 of.*Paused/);
  await game.press('x', /^ Explained/);
  await game.press(KEY.escape, 'Replay · 1 of');
  await game.press(' ', 'Replay · 3 of');
  await game.press(KEY.escape, 'History');
  await game.press('dnd', 'for good?');
  expect(runFiles(home)).toHaveLength(1);
  await game.press('y', 'No games yet');
  expect(runFiles(home)).toEqual([]);
});

test('a digit works on a list of one, the arrows pass over a resting skill, and its key says when it is ready', async () => {
  const game = await resumedAt(skirmish('fighter', 'troll'));
  await game.press(`${KEY.right}1`, 'Round 2');
  await game.press('s', 'Guard is ready in 2 rounds');
  await game.press(`${KEY.right}1`, 'Round 3');
  await game.press('b1', 'Round 4');
  expect(game.played()).toEqual(['guard', 'cleave', 'brace']);
});

test('in Descent, exploring never starts a fight: it ends in a choice of places', async () => {
  const game = new Session('dungeon --rules descent --seed ember');
  await game.sees('Choose five');
  await game.press(KEY.enter + 'o'.repeat(40), 'Go to');
  expect(run('replay --json', game).stdout).not.toContain('"combat"');
});

test('the choice of places opens past a shop that was already seen', async () => {
  const start = skirmish('fighter', 'rat');
  const tiles = ['#####', '#.$B#', '#...#', '#####'];
  const game = await resumedAt({
    ...start,
    phase: 'explore',
    fight: null,
    levels: [{ tiles }],
    lairs: [{ x: 3, y: 1, group: ['rat'] }],
    position: { x: 1, y: 1 },
    stock: [],
  });
  await game.press('g', '1 $ Shop');
  expect(game.screen).toContain('❯ 2 B Boss');
});
