// Bundles the program into dist/: a launcher, the program, its compiled form, the worker thread, the readers of people's files and the web page.
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, transform } from 'esbuild';
import { licencesOf } from './licences.js';
import { emptyPage } from './page.js';
import {
  inkStandIns,
  LAZY_MODULES,
  lazyModules,
  lazyPackages,
  rememberedGlyphs,
  sharedImports,
} from './stand-ins.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/** Ink awaits at its top level, so it bundles only as a module. Loaded lazily, it then converts to CommonJS. */
async function bundle(entry, plugins) {
  const target = { platform: 'node', target: 'node20', logLevel: 'warning' };
  const { outputFiles, metafile } = await build({
    ...target,
    entryPoints: [entry],
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins,
  });
  const { code } = await transform(outputFiles[0].text, {
    ...target,
    format: 'cjs',
    minify: !process.env.READABLE,
    legalComments: 'none',
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': 'bundleUrl' },
    banner: '"use strict";const bundleUrl=require("node:url").pathToFileURL(__filename).href;',
  });
  return { code, inputs: Object.keys(metafile.inputs) };
}

/** Short games, whose functions are kept compiled. Loading all of the program that way takes longer than it saves. */
const REHEARSALS = {
  lines: { flags: ['--json'], keys: 'explore\nquit\n' },
  // A step, a fight by single choices and on auto, and back to the title.
  screen: { flags: [], keys: '\x1b[Co1\r1\r1\r1\r\t\x1b[Do\t\x1b\x1bq' },
};

function rehearse({ flags, keys }, cache) {
  const home = mkdtempSync(join(tmpdir(), 'crawlbrawl-'));
  const env = {
    ...process.env,
    CRAWLBRAWL_HOME: home,
    TERM: 'xterm',
    COLORTERM: 'truecolor',
    LC_ALL: 'C.UTF-8',
  };
  const game = ['dungeon', '--seed', 'rehearsal', ...flags];
  execFileSync(process.execPath, ['scripts/rehearsal.cjs', cache, keys, ...game], { env });
  rmSync(home, { recursive: true });
}

const [page, program, worker, ...readers] = await Promise.all([
  emptyPage(),
  bundle('source/main.ts', [inkStandIns, lazyModules, lazyPackages, rememberedGlyphs, sharedImports]),
  bundle('source/jobs/worker.ts', []),
  ...Object.values(LAZY_MODULES).map((source) => bundle(source, [lazyModules])),
]);
// esbuild leaves patterns as they are, and one sign beyond ASCII would double the size of the text in memory.
const ascii = program.code.replace(
  /[^\0-\x7f]/g,
  (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
);
const wrapped = `(function(require,__filename){${ascii}})`;

const licences = licencesOf([program, worker, ...readers].flatMap(({ inputs }) => inputs));

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
writeFileSync('dist/program.js', wrapped);
const node = `${process.version}-${process.platform}-${process.arch}`;
for (const [form, rehearsal] of Object.entries(REHEARSALS)) rehearse(rehearsal, `dist/${node}-${form}.cache`);
writeFileSync('dist/worker.js', worker.code);
Object.keys(LAZY_MODULES).forEach((file, index) => writeFileSync(`dist/${file}`, readers[index].code));
writeFileSync('dist/crawlbrawl.html', page);
writeFileSync('dist/LICENCES.txt', licences);
copyFileSync('scripts/launcher.cjs', 'dist/crawlbrawl.js');
chmodSync('dist/crawlbrawl.js', 0o755);
