import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { bout } from '../support/expedition';
import { storedAt } from '../support/prepared';
import { run, scratchFolder } from '../support/program';
import { KEY, Session } from '../support/session';

afterEach(Session.endAll);

function resumedWith(settings: string, state, flags: string[] = []) {
  const home = scratchFolder();
  writeFileSync(join(home, 'settings.json'), settings);
  const file = storedAt(state, home);
  const game = new Session(['dungeon', '--resume', file, ...flags], { home });
  return Object.assign(game, { file, settings: () => readFileSync(join(home, 'settings.json'), 'utf8') });
}

const IDEAS = { intents: 3, focus: 3, undo: 3, extra: 1 };
const batAndWisp = () => bout('ranger mage bard | bat wisp');
/** Chill would halve the Ogre's blow, and plain attacks do nothing about it. */
const beforeASlip = () => bout('mage | ogre | Ogre=40, focus=6, brace');

test('a word is explained for the marked monster, and retires after its third fight', async () => {
  const game = resumedWith(
    JSON.stringify({ tipsRead: { ...IDEAS, charm: 2, volatile: 2, might: 3 } }),
    batAndWisp(),
  );
  await game.sees('Tip: Bat has dodge 40%: 40% of attacks on it miss');
  await game.press(KEY.down, 'Tip: Wisp has volatile 5: When it dies');
  await game.press(KEY.enter, /Tip: Wisp has volatile[^]*Ysolde · Focus/);
  await game.press(KEY.enter, 'Linnet · Focus');
  expect(JSON.parse(game.settings()).tipsRead).toMatchObject({ charm: 2, volatile: 3 });
});

test('tips can be turned off, and never rewrite a damaged settings file', async () => {
  const off = resumedWith('{"tips": false}', batAndWisp(), ['--plain']);
  const damaged = resumedWith('{"mouse": false,}', batAndWisp(), ['--plain']);
  await Promise.all([off.sees('Blank'), damaged.sees('Tip: Monsters do just what they announce')]);
  expect(off.output).not.toContain('Tip:');
  expect(damaged.settings()).toBe('{"mouse": false,}');
});

test.each([
  ['on the screen', [], '1', 'Focus'],
  ['in plain mode', ['--plain'], '1\r', 'Blank'],
])('the coach speaks after a slip %s, and the run is not marked', async (_, flags, attack, prompt) => {
  const game = resumedWith('{}', beforeASlip(), flags);
  await game.sees(prompt);
  await game.press(attack, /Coach: Last round there was a way, with \w+, to/);
  expect(readFileSync(game.file, 'utf8')).not.toContain('assisted');
});

test('a pipe gets no tips, and the spelling that it knows', () => {
  const home = scratchFolder();
  const { stdout } = run(['dungeon', '--plain', '--resume', storedAt(batAndWisp(), home)], {
    home,
    input: '1\n',
  });
  expect(stdout).toContain('charm 40%');
  expect(stdout).not.toMatch(/Tip:|dodge/);
});
