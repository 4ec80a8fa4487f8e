import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { build } from 'esbuild';
import { DESCENT } from '../../source/content/descent/index';
import { asJson } from '../support/dungeon';
import { run, runFiles, scratchFolder } from '../support/program';
import { linesOf, recording, savedAfter } from '../support/recordings';

const OTHER_BUILD = join(scratchFolder(), 'other.mjs');
const { args, commands, file: released } = recording('descent-other-party');
const CUT = 30;

/** Every monster renamed and retuned, the groups turned round, and other classes, relics and prices. */
function reworked() {
  const renamed = DESCENT.monsters.reduce(
    (text, { id, name }) =>
      text.replaceAll(`"${id}"`, `"new-${id}"`).replaceAll(`"${name}"`, `"New ${name}"`),
    JSON.stringify(DESCENT),
  );
  const content = JSON.parse(renamed);
  for (const each of [...content.monsters, ...content.classes]) each.power += 3;
  for (const floor of content.floors) floor.groups = [...floor.groups.reverse(), ['new-troll']];
  return { ...content, relics: content.relics.slice(5), chest: [50, 60], scar: 9 };
}

function otherBuild(words: string[], input: string[]) {
  const { stdout } = spawnSync(process.execPath, [OTHER_BUILD, ...words, '--json'], {
    input: input.join('\n'),
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  return linesOf(stdout);
}

beforeAll(() =>
  build({
    entryPoints: ['source/main.ts'],
    outfile: OTHER_BUILD,
    bundle: true,
    platform: 'node',
    format: 'esm',
    external: ['../ui/app'],
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
    plugins: [
      {
        name: 'other-content',
        setup: (bundler) =>
          bundler.onLoad({ filter: /content.descent.index\.ts$/ }, () => ({
            contents: `export const DESCENT = ${JSON.stringify(reworked())};`,
          })),
      },
    ],
  }),
);

test('content is plain data', () => {
  expect(asJson(DESCENT)).toStrictEqual(DESCENT);
});

test('a build with other content plays new games by that', () => {
  const lines = otherBuild([...args.split(' '), '--no-save'], ['begin', ...Array(30).fill('explore')]);
  expect(lines.flatMap(({ monsters }) => monsters)[0].name).toMatch(/^New /);
});

test.each([
  [
    'this build',
    () =>
      readFileSync(
        runFiles(run(`${args} --json`, { input: commands.slice(0, CUT).join('\n') }).home)[0],
        'utf8',
      ),
  ],
  ['format version 1', () => released],
])('but a run stored by %s goes on as the same game', (_, stored) => {
  const whole = run(`${args} --json --no-save`, { input: commands.join('\n') }).lines();
  const { file } = savedAfter(stored(), CUT);
  expect(otherBuild(['dungeon', '--resume', file], commands.slice(CUT))).toEqual(whole.slice(CUT));
  expect(whole.at(-1).phase).toBe('won');
});
