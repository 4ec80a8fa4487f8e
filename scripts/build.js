// Bundles the program into dist/: a launcher, the program, its compiled form, the worker thread and the text decoder.
import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build, transform } from 'esbuild';
import { inkStandIns, lazyDecoder, rememberedGlyphs } from './stand-ins.js';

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

/** Every function is compiled now, not at its first call. The flag must be back as it was for the result to be accepted. */
function compileAll(source, cache) {
  setFlagsFromString('--no-lazy');
  const script = new Script(source);
  setFlagsFromString('--lazy');
  writeFileSync(cache, script.createCachedData());
}

/** Only the functions that a short scripted game calls. */
function compileForScripts(cache) {
  const game = ['dungeon', '--json', '--no-save', '--seed', 'rehearsal'];
  execFileSync(process.execPath, ['scripts/rehearsal.cjs', cache, ...game], { input: 'explore\n' });
}

/** The licences of the packages in the bundle go with it. */
function licencesOf(inputs) {
  const folders = inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  return [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8') : ''}`;
  });
}

const [program, worker, decoder] = await Promise.all([
  bundle('source/main.ts', [inkStandIns, lazyDecoder, rememberedGlyphs]),
  bundle('source/jobs/worker.ts', []),
  bundle('source/text/input/decode.ts', []),
]);
// esbuild leaves patterns as they are, and one sign beyond ASCII would double the size of the text in memory.
const ascii = program.code.replace(
  /[^\0-\x7f]/g,
  (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
);
const wrapped = `(function(require,__filename){${ascii}})`;

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
writeFileSync('dist/program.js', wrapped);
const node = `${process.version}-${process.platform}-${process.arch}`;
compileAll(wrapped, `dist/${node}-full.cache`);
compileForScripts(`dist/${node}-lean.cache`);
writeFileSync('dist/worker.js', worker.code);
writeFileSync('dist/decoder.js', decoder.code);
writeFileSync('dist/LICENCES.txt', licencesOf([...program.inputs, ...decoder.inputs]).join('\n\n'));
copyFileSync('scripts/launcher.cjs', 'dist/crawlbrawl.js');
chmodSync('dist/crawlbrawl.js', 0o755);
