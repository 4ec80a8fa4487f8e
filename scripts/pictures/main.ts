// Plays the built program in a pseudo-terminal, and draws what it showed into assets/pictures/.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { KEY, Session } from '../../__tests__/support/session';
import { cellsOf } from './cells';
import { type Shot, svgOf } from './svg';

const FRAME_SECONDS = 0.1;

const film: Shot[] = [];

function save(name: string, shots: Shot[]) {
  mkdirSync('assets/pictures', { recursive: true });
  writeFileSync(`assets/pictures/${name}.svg`, svgOf(shots));
}

class Scene extends Session {
  private async shoot(seconds: number): Promise<Shot> {
    await this.until(() => true, 'a whole frame');
    return { cells: cellsOf(this.terminal), seconds };
  }

  /** Films the screen as it moves. */
  async roll(seconds: number, keys = '') {
    this.send(keys);
    for (let frame = 0; frame < Math.round(seconds / FRAME_SECONDS); frame++) {
      await sleep(1000 * FRAME_SECONDS);
      const [last, shot] = [film.at(-1), await this.shoot(FRAME_SECONDS)];
      if (last && isDeepStrictEqual(last.cells, shot.cells)) last.seconds += shot.seconds;
      else film.push(shot);
    }
  }

  /** Films the screen once it is at rest, and keeps it as a still if that is named. */
  async hold(seconds: number, still?: string) {
    await this.settles();
    const shot = await this.shoot(seconds);
    if (seconds > 0) film.push(shot);
    if (still) save(still, [shot]);
  }
}

async function scene(args: string[], opening: string, direct: (game: Scene) => Promise<void>) {
  const game = new Scene(args, { env: { COLORTERM: 'truecolor', FORCE_COLOR: '3' } });
  try {
    await game.sees(opening);
    await direct(game);
  } finally {
    await game.kill('SIGTERM');
    rmSync(game.home, { recursive: true });
  }
}

await scene([], 'Five heroes', async (game) => {
  await game.hold(2);
  await game.press('51', 'Exact.');
  await game.hold(0, 'duel-table');
});

await scene(['dungeon', '--seed', 'ember'], 'Left to clear', async (game) => {
  await game.hold(1.5, 'classic');
  await game.press('o', 'Round 1');
  await game.hold(0.7);
  for (let member = 0; member < 3; member++) await game.roll(0.8, KEY.enter);
});

await scene(['tournament', resolve('assets/examples/grudge-match.csv'), '--seed', '3'], '%', async (game) => {
  await game.roll(6.5);
  await game.press('s', 'began at');
  await game.hold(2);
});

await scene(['dungeon', '--rules', 'expedition', '--seed', 'one'], 'Choose five', async (game) => {
  await game.press(KEY.enter, 'Torches');
  await game.hold(2.4, 'expedition');
  await game.press(KEY.enter, 'Round 1');
  await game.hold(1.6);
  await game.press('s', '[s Mark');
  await game.hold(0.8);
  for (let member = 0; member < 4; member++) await game.roll(0.9, KEY.enter);
});

await scene(['dungeon', '--rules', 'descent', '--seed', 'one'], 'Choose five', async (game) => {
  await game.press(KEY.enter, 'Floor 1');
  await game.press('oooooooog', 'Go to');
  await game.press(KEY.enter, 'Round 1');
  await game.press('s', '[s Mark]');
  await game.hold(0, 'descent');
});

await scene(['draft', '--seed', 'one'], 'Trader buys', async (game) => {
  await game.hold(0.8);
  for (let offer = 0; offer < 3; offer++) await game.roll(0.7, KEY.down);
});

save('play', film);
