// Plays every game, checks a campaign and writes a page with an installed copy, outside the checkout: tsx scripts/try-installed.ts COMMAND
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { scratchFolder } from '../__tests__/support/program';
import { KEY, Session } from '../__tests__/support/session';
import { GAMES } from '../source/games/index';

const [file = 'crawlbrawl'] = process.argv.slice(2);
const home = scratchFolder();
const outside = { cwd: home, env: { ...process.env, CRAWLBRAWL_HOME: home } };
const output = (...args: string[]) => execFileSync(file, args, { ...outside, encoding: 'utf8' });

async function onScreen(args: string, play: (game: Session) => Promise<void>): Promise<void> {
  const game = new Session(args, { file, home, env: { COLORTERM: 'truecolor', FORCE_COLOR: '3' } });
  await play(game);
  game.send('q');
  assert.equal((await game.exit).exitCode, 0);
}

/** Text is in the terminal's own colours, so many others can only be a picture. */
function seesPicture(game: Session): Promise<void> {
  const colours = () => {
    const { cols, buffer } = game.terminal;
    const cells = game.rows.flatMap((_, y) =>
      Array.from({ length: cols }, (_, x) => buffer.active.getLine(y).getCell(x)),
    );
    return new Set(cells.filter((cell) => cell.isBgRGB()).map((cell) => cell.getBgColor()));
  };
  return game.until(() => colours().size > 8, 'a picture');
}

/** Presses keys in turn until the screen shows some words. */
async function pressUntil(game: Session, keys: string, words: string): Promise<void> {
  for (let turn = 0; turn < 200 && !game.screen.includes(words); turn++) {
    game.send(keys[turn % keys.length]);
    await game.settles(50);
  }
  await game.sees(words);
}

/** A long game is begun on the screen, and finished by always taking the first action. */
async function finish(command: string): Promise<void> {
  const game = spawn(file, [command, '--resume', '--json'], {
    ...outside,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  for await (const line of createInterface({ input: game.stdout })) {
    const [action] = JSON.parse(line).actions;
    if (action) game.stdin.write(`${action}\n`);
  }
}

await onScreen('dungeon --seed ember', async (game) => {
  await game.sees('Left to clear');
  await pressUntil(game, 'o', 'Round 1');
  await seesPicture(game);
  await game.winByKeys();
});

for (const rules of ['descent', 'expedition']) {
  await onScreen(`dungeon --rules ${rules} --seed ember`, async (game) => {
    await game.sees('Choose five');
    await pressUntil(game, `${KEY.enter}o`, 'Fight · Round');
    await seesPicture(game);
  });
  await finish('dungeon');
}

await onScreen('tournament', async (game) => {
  await game.sees('How many fighters');
  await game.press(KEY.escape, 'Menagerie');
  await game.click('Menagerie', 'Exact.');
  await game.press(KEY.enter, 'Round 1');
  await seesPicture(game);
  await game.press('s', 'What next?');
});

await onScreen('draft --seed ember --player-b hard', async (game) => {
  await game.sees('buy fighter');
  await pressUntil(game, KEY.enter, 'Round 1');
  await seesPicture(game);
});
await finish('draft');

await onScreen('league', async (game) => {
  await game.click('Six clubs', 'Expects');
  await game.press(KEY.enter, 'Table');
  await game.press('w', 'Round 1');
  await seesPicture(game);
  await game.press(KEY.escape, 'Table');
  await game.press('s', 'won the league');
});

const finished = JSON.parse(output('history', '--json'))
  .filter(({ result }) => result !== 'unfinished')
  .map(({ game, rules }) => rules ?? game);
assert.deepEqual(finished.sort(), GAMES.map(({ id }) => id).sort());

output('campaign', 'new', 'mine.yaml');
assert.deepEqual(JSON.parse(output('campaign', 'check', 'mine.yaml', '--games', '1', '--json')).errors, []);
output('share', '--html', 'league.html');
assert.match(readFileSync(join(home, 'league.html'), 'utf8'), /<title>crawlbrawl · League/);
rmSync(home, { recursive: true });
console.log(`${file}: played ${finished.join(', ')}`);
