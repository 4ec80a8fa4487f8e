// Plays the built program in a pseudo-terminal, and draws what it showed into assets/pictures/.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { KEY, Session } from '../../__tests__/support/session';
import { shoot, type Shot, svgOf } from './svg';

const film: Shot[] = [];

function save(name: string, shots: Shot[]) {
  mkdirSync('assets/pictures', { recursive: true });
  writeFileSync(`assets/pictures/${name}.svg`, svgOf(shots));
}

async function scene(
  args: string,
  opening: string,
  direct: (game: Session, show: (keys: string, seconds: number) => Promise<void>) => Promise<void>,
) {
  const game = new Session(args.split(' ').filter(Boolean));
  await game.sees(opening);
  await direct(game, async (keys, seconds) => {
    game.send(keys);
    await game.settles(200);
    film.push(shoot(game.terminal, seconds));
  });
  await game.kill('SIGTERM');
  rmSync(game.home, { recursive: true });
}

await scene('dungeon --rules descent --seed one', 'Choose five', async (game, show) => {
  await show(KEY.enter, 0.8);
  for (let leg = 0; leg < 8; leg++) await show('o', 0.45);
  await show('g', 1.2);
  await show(KEY.enter, 2);
  await sleep(800);
  await show(KEY.right, 0.8);
  await show(KEY.enter, 0.6);
  await show(KEY.right, 1);
  save('descent', [shoot(game.terminal)]);
  for (let member = 0; member < 4; member++) await show(KEY.enter, 0.8);
});

await scene(`tournament ${resolve('assets/examples/grudge-match.csv')} --seed 3`, '%', async (game, show) => {
  for (let beat = 0; beat < 16; beat++, await sleep(900)) film.push(shoot(game.terminal, 0.45));
  await game.press('s', 'turned the match');
  await show('', 3);
});

await scene('dungeon --seed ember', 'Left to clear', async (game, show) => {
  await show('', 1.5);
  save('classic', [shoot(game.terminal)]);
  await show('o', 1.5);
});

await scene('', 'Five heroes', async (game, show) => {
  await game.press('31', 'Exact.');
  await show('', 2.5);
  save('duel-table', [shoot(game.terminal)]);
});

save('play', film);
