// Bundles the program for a browser, and packs it into the one HTML file of source/host/browser/page.html.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import escapeHtml from 'escape-html';
import { licencesOf } from './licences.js';
import { inkStandIns } from './stand-ins.js';

const EXAMPLES = 'assets/examples';

/** The modules that need Node, and what of host/browser/node-forms.ts each one exports. */
const NODE_FORMS = {
  'node:process': 'process as default, env',
  'node:stream': 'Stream',
  'node:util': 'isDeepStrictEqual',
  'signal-exit': 'onExit',
  'node:os': 'needsNode as default',
  'patch-console': 'needsNode as default',
  'terminal-size': 'needsNode as default',
  'cli-cursor': 'needsNode as default',
  'node-globals': 'Buffer, process, setImmediate',
};

const nodeForms = {
  name: 'node-forms',
  setup(bundler) {
    bundler.onResolve({ filter: /^[a-z]/ }, ({ path }) =>
      path in NODE_FORMS ? { path, namespace: 'node-form' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'node-form' }, ({ path }) => ({
      resolveDir: 'source/host/browser',
      contents: `export { ${NODE_FORMS[path]} } from './node-forms';`,
    }));
  },
};

async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    format: 'esm',
    target: 'es2022',
    minify: !process.env.READABLE,
    legalComments: 'none',
    logLevel: 'warning',
    write: false,
    metafile: true,
    ...options,
  });
  return { code: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}

function examples() {
  const names = readdirSync(EXAMPLES, { recursive: true }).sort();
  const files = names.filter((name) => statSync(`${EXAMPLES}/${name}`).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(`${EXAMPLES}/${name}`, 'base64')]));
}

const packed = (text) => gzipSync(text, { level: 9 }).toString('base64');

/** The page with no game in it. */
export async function emptyPage() {
  const bundles = await Promise.all([
    bundle('source/page.ts', {
      plugins: [inkStandIns, nodeForms],
      alias: { 'node:events': 'events', 'node:buffer': 'buffer' },
      // Only Ink's developer tools ask for it.
      external: ['node:fs'],
      inject: ['node-globals'],
      define: { 'process.env.NODE_ENV': '"production"' },
    }),
    bundle('source/jobs/worker.ts', { format: 'iife' }),
    bundle('source/host/browser/loader.ts'),
    bundle('node_modules/@xterm/xterm/css/xterm.css'),
  ]);
  const [program, worker, loader, styles] = bundles.map(({ code }) => code);
  const contents = {
    xterm: styles,
    program: packed(program),
    worker: packed(worker),
    examples: packed(JSON.stringify(examples())),
    licences: escapeHtml(licencesOf(bundles.flatMap(({ inputs }) => inputs))),
    loader,
  };
  return readFileSync('source/host/browser/page.html', 'utf8').replace(
    /<\w+ id="(\w+)"[^>]*>/g,
    (tag, id) => tag + (contents[id] ?? ''),
  );
}
