import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { scratchFolder } from '../support/program';
import { KEY, Session } from '../support/session';

afterEach(Session.endAll);

test('the menu lists a broken campaign beside a sound one, which can be played again once its file is gone', async () => {
  const home = scratchFolder();
  const folder = join(home, 'campaigns');
  mkdirSync(folder);
  writeFileSync(join(folder, 'broken.yaml'), 'extends: descent\nscra: 1\n');
  writeFileSync(join(folder, 'sound.yml'), 'name: "Red \\e[31m"\nextends: descent\nmonsters: { bat: { name: Aardbat } }\nrelics: []\n');
  const game = new Session([], { home });
  await game.sees('Five heroes');
  await game.press('1', 'Mods');
  await game.click('Mods', /broken.yaml +Broken: line 2/);
  await game.press('4', 'the nearest is "scar"');
  await game.press(KEY.escape, 'Open a file');
  await game.press('5', 'Try a fight');
  await game.press('2', 'Aardbat');
  await game.press(KEY.escape, 'Try a fight');
  await game.press('1', 'Mod: Red \\x1b[31m · The party');
  rmSync(folder, { recursive: true });
  await game.kill('SIGTERM');
  const later = new Session('history', { home });
  await later.sees('Mod: Red');
  await later.press('a', 'Mod: Red \\x1b[31m · The party');
  expect(later.output).not.toContain('Red \x1b[31m');
});
