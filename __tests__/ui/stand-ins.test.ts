import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { build, type Plugin } from 'esbuild';
import { inkStandIns, rememberedGlyphs } from '../../scripts/stand-ins.js';
import { scratchFolder } from '../support/program';
import { Emulator, glyphsOf, looks } from '../support/screen';

const folder = scratchFolder();

function bundle(name: string, plugins: Plugin[]) {
  return build({
    entryPoints: ['__tests__/support/ink-trees.tsx'],
    outdir: join(folder, name),
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    jsx: 'automatic',
    external: ['react-devtools-core'],
    define: { 'process.env.NODE_ENV': '"production"' },
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
    plugins,
  });
}

function drawn(ink: string, tree: string) {
  const env = { FORCE_COLOR: '3', TERM: 'xterm' };
  return spawnSync(process.execPath, [join(folder, ink, 'ink-trees.mjs'), tree], { env, encoding: 'utf8' });
}

beforeAll(() => Promise.all([bundle('stock', []), bundle('ours', [inkStandIns, rememberedGlyphs])]));

test.each([
  ['styles', 'four'],
  ['layout', '山田'],
  ['panes', 'cut cut'],
  ['overlaid', '-7'],
  ['squeezed', 'beside'],
  ['transformed', '1d'],
  ['list', 'Two'],
])('the stand-ins draw "%s" as stock Ink does', async (tree, sample) => {
  const frames = ['ours', 'stock'].map((ink) => drawn(ink, tree).stdout.trimEnd());
  const [ours, stock] = await Promise.all(
    frames.map((frame) => new Emulator({ width: 50, height: 8 }).after(frame)),
  );
  expect(stock.map(glyphsOf).join('')).toContain(sample);
  expect(looks(ours)).toEqual(looks(stock));
});

test.each([
  ['wrapping', 'does not wrap'],
  ['clipping', '`overflow` is not supported'],
  ['static', '<Static> is not supported'],
  ['escape', 'must be printable'],
])('the stand-ins refuse "%s" aloud', (tree, reason) => {
  const { status, stderr } = drawn('ours', tree);
  expect(status).not.toBe(0);
  expect(stderr).toMatch(new RegExp(`^Error: .*${reason}`, 'm'));
});
