// Bundles the program into dist/. One production bundle starts several times faster than loose modules.
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/** Ink's slowest helpers, and what takes their place; each stand-in says why. Ink's version is pinned for this. */
const STAND_INS = {
  './output.js': 'output',
  './measure-text.js': 'measure-text',
  './wrap-text.js': 'as-is',
  './sanitize-ansi.js': 'as-is',
  'wrap-ansi': 'as-is',
  'widest-line': 'widest-line',
};

const inkStandIns = {
  name: 'ink-stand-ins',
  setup(bundler) {
    const unused = new Set(Object.keys(STAND_INS));
    bundler.onResolve({ filter: /./ }, ({ path, importer }) => {
      if (!/node_modules[\\/]ink[\\/]/.test(importer)) return undefined;
      if (path === './devtools.js') return { path, external: true };
      unused.delete(path);
      return STAND_INS[path] && { path: resolve(`source/ui/terminal/ink/${STAND_INS[path]}.ts`) };
    });
    bundler.onEnd(() => ({ errors: [...unused].map((path) => ({ text: `Ink no longer imports ${path}` })) }));
  },
};

/** The licences of the packages in the bundle go with it. */
function licencesOf(inputs) {
  const folders = inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  return [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8') : ''}`;
  });
}

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { crawlbrawl: 'source/main.ts', worker: 'source/jobs/worker.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  minify: !process.env.READABLE,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  metafile: true,
  logLevel: 'warning',
  define: { 'process.env.NODE_ENV': '"production"' },
  banner: {
    js: "import{createRequire as makeRequire}from'node:module';const require=makeRequire(import.meta.url);",
  },
  plugins: [inkStandIns],
});
writeFileSync('dist/LICENCES.txt', licencesOf(Object.keys(metafile.inputs)).join('\n\n'));
chmodSync('dist/crawlbrawl.js', 0o755);
