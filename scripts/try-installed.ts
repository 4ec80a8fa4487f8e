// Plays both games with an installed copy, outside the checkout: tsx scripts/try-installed.ts COMMAND [ARGUMENTS]
import { KEY, Session } from '../__tests__/support/session';

const [file = 'crawlbrawl', ...args] = process.argv.slice(2);
const game = new Session(args, { file });
await game.sees('Five heroes', 300_000);
await game.press('1', 'Classic');
await game.press('1', 'Left to clear');
await game.winByKeys();
await game.press('4', 'Five heroes');

await game.press('2', 'How many fighters');
await game.press('c', 'Charm: 50% of attacks');
await game.press(KEY.escape, 'How many fighters');
await game.press('l', 'Menagerie');
await game.press('3', 'Exact.');
await game.press(KEY.enter, 'Rounds');
await game.press('s', 'began at');
game.send('q');
const { exitCode } = await game.exit;
console.log(`${file}: played both games, exit status ${exitCode}`);
process.exit(exitCode);
