import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { KEY, PAUSE_MS, Session } from '../../__tests__/support/session';
import type { Dice } from '../../source/core/dice';
import type { Den } from './den';
import { nextInput, playableSize, weighted } from './inputs';
import { SCREENS } from './screens';
import { NONSENSE, PATIENCE_MS, type Sitting } from './sitting';
import type { Move, Start } from './starts';

const REDRAW = { key: '\f', answer: '\x1b[2J' };

/** Presses keys, clicks, pastes and resizes in a pseudo-terminal. */
export async function atScreen({ start, length, dice, den, sent, screens }: Sitting): Promise<void> {
  const game = open(start, den, dice);
  const mayGoBack = dice.chance(50);
  const look = (): void => {
    const { screen } = game;
    if (NONSENSE.test(screen)) throw new Error('The screen shows nonsense');
    for (const [name, words] of Object.entries(SCREENS)) if (words.test(screen)) screens.add(name);
  };
  try {
    await game.until(() => game.rows.at(-1) !== '', 'a key bar', PATIENCE_MS);
    look();
    for (const move of start.way ?? []) await make(move, game, look);
    while (sent.length < length && Session.running.has(game)) {
      const input = nextInput(dice, game.rows, mayGoBack);
      sent.push(input);
      if (typeof input === 'string') game.send(input);
      else await resize(game, input.cols, input.rows);
      // Some inputs arrive together, and after a few the game has time for its own moves.
      if (dice.chance(10)) continue;
      await answer(game, input === KEY.escape ? 100 : 20);
      if (dice.chance(2)) await sleep(400);
      if (sent.length % 8 === 0) await insist(game, REDRAW.key, () => game.output.includes(REDRAW.answer));
      look();
    }
    await leave(game);
  } catch (error) {
    const { screen } = game;
    if (Session.running.has(game)) await game.kill('SIGKILL');
    throw new Error(`${error.message}\n${screen.trimEnd()}`);
  }
}

async function make(move: Move, game: Session, look: () => void): Promise<void> {
  if (typeof move === 'string') {
    await game.sees(move);
    const before = game.screen;
    await game.click(move, '');
    await game.until(() => game.screen !== before, `an answer to a click on ${move}`);
  } else await game.press(move[0], SCREENS[move[1]]);
  look();
  // Sooner, the next move could be taken for a double click, a held key or a hasty answer.
  await sleep(PAUSE_MS);
  look();
}

function open({ args }: Start, den: Den, dice: Dice): Session {
  const settings = { motion: dice.pick(['full', 'fast', 'off']), pictures: dice.chance(80) };
  writeFileSync(join(den.data, 'settings.json'), JSON.stringify(settings));
  const terminal = weighted<Record<string, string>>(dice, [
    [5, { COLORTERM: 'truecolor' }],
    [1, { FORCE_COLOR: '1' }],
    [1, { NO_COLOR: '1' }],
    [1, { LANG: 'C' }],
  ]);
  return new Session(args, { home: den.files, env: { ...den.env, ...terminal }, ...playableSize(dice) });
}

/** The window may be gone a moment before we hear that the program has ended. */
async function resize(game: Session, cols: number, rows: number): Promise<void> {
  try {
    game.resize(cols, rows);
  } catch {
    await game.until(() => !Session.running.has(game), 'the program end after its window');
  }
}

/** Many inputs get none, so it is not waited for long. */
async function answer(game: Session, patience: number): Promise<void> {
  game.output = '';
  for (const since = Date.now(); game.output === '' && Date.now() - since < patience;) await sleep(3);
  await new Promise<void>((done) => game.terminal.write('', done));
}

/** Presses a key until it has its effect, since the first press may be taken for a part of the input before it. */
async function insist(game: Session, key: string, hasWorked: () => boolean): Promise<void> {
  for (const since = Date.now(); Session.running.has(game);) {
    if (Date.now() - since > PATIENCE_MS) throw new Error(`It hangs: ${JSON.stringify(key)} does nothing`);
    game.send(key);
    await answer(game, 300);
    if (hasWorked()) return;
  }
}

/** In a window that is too small, q leaves from any screen. It has to wait its turn behind all earlier keys. */
async function leave(game: Session): Promise<void> {
  if (Session.running.has(game)) await resize(game, 40, 10);
  await insist(game, 'q', () => false);
  const { exitCode, signal } = await game.exit;
  if (exitCode !== 0 || signal) throw new Error(`It crashed, with status ${exitCode} and signal ${signal}`);
}
