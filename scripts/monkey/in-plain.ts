import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { PROGRAM } from '../../__tests__/support/program';
import { nextLine } from './inputs';
import { NONSENSE, PATIENCE_MS, type Sitting } from './sitting';

const CONTROL = /[^\P{Cc}\n]/u;

/** Types random lines to `--plain`. Each has to be answered, and `menu` with the main menu. */
export async function inPlain({ start, length, dice, den, sent }: Sitting): Promise<void> {
  const game = spawn(process.execPath, [PROGRAM, ...(start.args?.split(' ') ?? []), '--plain'], {
    cwd: den.files,
    env: { ...process.env, ...den.env },
  });
  let [said, isOver] = ['', false];
  const closed = once(game, 'close').finally(() => (isOver = true));
  for (const stream of [game.stdout, game.stderr])
    stream.setEncoding('utf8').on('data', (text) => (said += text));
  // The program may end while a line is on its way.
  game.stdin.on('error', () => undefined);

  const until = async (holds: () => boolean): Promise<void> => {
    for (const since = Date.now(); !holds(); await sleep(3))
      if (Date.now() - since > PATIENCE_MS) throw new Error('It hangs');
    if (NONSENSE.test(said) || CONTROL.test(said)) throw new Error('It prints nonsense');
  };
  try {
    await until(() => isOver || said !== '');
    while (sent.length < length && !isOver) {
      const [first] = start.way ?? [];
      const line = sent.length === 0 && typeof first === 'string' ? first : nextLine(dice, said.slice(-600));
      said = '';
      sent.push(line);
      game.stdin.write(`${line}\n`);
      await until(() => isOver || (line === 'menu' ? said.includes('main menu.') : said !== ''));
    }
    game.stdin.end();
    await until(() => isOver);
    const [status] = await closed;
    if (status !== 0) throw new Error(`It crashed, with status ${status}`);
  } catch (error) {
    game.kill('SIGKILL');
    throw new Error(`${error.message}, after ${JSON.stringify(sent.slice(-3))}:\n${said.slice(-2000)}`);
  }
}
