// Bundles the program into dist/: a launcher, the program, its compiled form, the worker thread and the text decoder.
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

/** With `--no-lazy` every function is compiled now, not at its first call. The flag must be back as it was for the result to be accepted. */
function compile(source, flag) {
  setFlagsFromString(flag);
  // Under the same name, V8 would hand back the script that it compiled last.
  const script = new Script(source, { filename: flag });
  setFlagsFromString('--lazy');
  return script.createCachedData();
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
const wrapped = `(function(require,__filename){${program.code}})`;

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
writeFileSync('dist/program.js', wrapped);
const node = `${process.version}-${process.platform}-${process.arch}`;
writeFileSync(`dist/${node}-lean.cache`, compile(wrapped, '--lazy'));
writeFileSync(`dist/${node}-full.cache`, compile(wrapped, '--no-lazy'));
writeFileSync('dist/worker.js', worker.code);
writeFileSync('dist/decoder.js', decoder.code);
writeFileSync('dist/LICENCES.txt', licencesOf([...program.inputs, ...decoder.inputs]).join('\n\n'));
copyFileSync('scripts/launcher.cjs', 'dist/crawlbrawl.js');
chmodSync('dist/crawlbrawl.js', 0o755);
