import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { loadMod } from '../../source/flows/mods';
import { seeds } from '../support/dungeon';
import { run, runFiles, scratchFolder } from '../support/program';
import { KEY, Session } from '../support/session';

afterEach(Session.endAll);

test('the menu lists a broken campaign beside a sound one, which can be played again once its file is gone', async () => {
  const home = scratchFolder();
  const folder = join(home, 'campaigns');
  mkdirSync(folder);
  writeFileSync(join(folder, 'broken.yaml'), 'extends: descent\nscra: 1\n');
  writeFileSync(
    join(folder, 'sound.yml.txt'),
    'name: "Red \\e[31m"\nextends: descent\nmonsters: { bat: { name: Aardbat } }\nrelics: []\n',
  );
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

test('a trial that was won is ticked off', async () => {
  const home = scratchFolder();
  const trial = resolve('assets/examples/trials/1-three-heroes.yaml');
  const game = loadMod(trial, () => {});
  const commands: string[] = [];
  const seed = seeds(10).find((each) => game.playOut({ seed: each }, 'tactical').won);
  game.playOut({ seed }, 'tactical', (command) => commands.push(command));
  run(['dungeon', '--campaign', trial, '--seed', seed, '--json'], { home, input: commands.join('\n') });
  // As if the trial had been retuned since.
  const [file] = runFiles(home);
  writeFileSync(file, readFileSync(file, 'utf8').replaceAll(game.id, 'mod-0123456789abcdef-trial'));
  const screen = new Session([], { home });
  await screen.sees('Five heroes');
  await screen.press('1', 'Trials');
  await screen.click('Trials', /\[x\] Three Heroes[^]*\[ \] No Healing[^]*\[ \] One Chance/);
  await screen.press('1', /Trial: Three Heroes[^]*Choose three[^]*Begin with this party/);
});

test('nothing in the trial without healing heals a hero', () => {
  const { content } = loadMod('assets/examples/trials/2-no-healing.yaml', () => {});
  const { classes, relics, services, scenes, afterBoss } = content;
  expect(JSON.stringify([classes, relics, services, scenes])).not.toMatch(
    /"(heal|drain|raise|rest|regrowth)"/,
  );
  expect(afterBoss.healing).toBe(0);
});
