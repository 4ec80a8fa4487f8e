// The esbuild plugins that put quicker modules in the place of slow ones.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import stringWidth from 'string-width';

/** Ink's modules, and the exports of ink-stand-ins.ts that take their place. Ink's version is pinned for this. */
const STAND_INS = {
  './output.js': 'Output',
  './measure-text.js': 'measureText',
  './sanitize-ansi.js': 'sanitizeAnsi',
  'widest-line': 'widestLine',
  './get-max-width.js': 'getMaxWidth',
  './wrap-text.js': 'wrapText',
  'wrap-ansi': 'wrapText',
  './components/Static.js': 'Static',
  'signal-exit': 'onExit',
  './ErrorOverview.js': 'ErrorOverview',
};

export const inkStandIns = {
  name: 'ink-stand-ins',
  setup(bundler) {
    const unused = new Set(Object.keys(STAND_INS));
    bundler.onResolve({ filter: /./ }, ({ path, importer }) => {
      if (!/node_modules[\\/](ink|restore-cursor)[\\/]/.test(importer)) return undefined;
      if (path === './devtools.js') return { path, external: true };
      unused.delete(path);
      return STAND_INS[path] && { path: STAND_INS[path], namespace: 'stand-in' };
    });
    bundler.onLoad({ filter: /./, namespace: 'stand-in' }, ({ path: name }) => ({
      resolveDir: 'source/ui/terminal',
      contents: `export { ${name} as default } from './ink-stand-ins';`,
    }));
    bundler.onEnd(() => ({ errors: [...unused].map((path) => ({ text: `Ink no longer imports ${path}` })) }));
  },
};

/** The Latin, Greek and Cyrillic letters; punctuation, arrows, boxes and other signs. */
const COMMON = [
  [0x20, 0x52f],
  [0x2010, 0x2bff],
];

/** A pattern for the texts in which each character stands alone and takes one column, as the libraries have it. */
function plainPattern() {
  const segmenter = new Intl.Segmenter();
  const isPlain = (code) => {
    const character = String.fromCharCode(code);
    return stringWidth(character) === 1 && [...segmenter.segment(character + character)].length === 2;
  };
  const escaped = (code) => `\\u${code.toString(16).padStart(4, '0')}`;
  let ranges = '';
  for (const [first, last] of COMMON) {
    for (let code = first, start = first; code <= last + 1; code++) {
      if (code <= last && isPlain(code)) continue;
      if (start < code) ranges += `${escaped(start)}-${escaped(code - 1)}`;
      start = code + 1;
    }
  }
  return `/^[${ranges}]*$/`;
}

/**
 * string-width and Intl.Segmenter take as long to load as all the rest of the program. So the bundle remembers their
 * answers for the common characters, and loads glyphs.ts only when it meets another.
 */
export const rememberedGlyphs = {
  name: 'remembered-glyphs',
  setup(bundler) {
    const real = resolve('source/ui/terminal/glyphs');
    bundler.onResolve({ filter: /\/glyphs$/ }, ({ path, resolveDir }) =>
      resolve(resolveDir, path) === real ? { path: 'glyphs', namespace: 'remembered' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'remembered' }, () => ({
      resolveDir: dirname(real),
      contents: `
        const PLAIN = ${plainPattern()};
        export const graphemesOf = (text) => PLAIN.test(text) ? text.split('') : require('./glyphs.ts').graphemesOf(text);
        export const widthOf = (text) => PLAIN.test(text) ? text.length : require('./glyphs.ts').widthOf(text);`,
    }));
  },
};

/** These would slow every launch, so each is a file of its own in dist/, loaded at the first call of a function. */
export const LAZY_MODULES = {
  'decoder.js': 'source/import/decode.ts',
  'pictures.js': 'source/import/picture.ts',
  'campaigns.js': 'source/import/campaign/index.ts',
};

export const lazyModules = {
  name: 'lazy-modules',
  setup(bundler) {
    bundler.onResolve({ filter: /^dist:/ }, ({ path }) => ({
      path: path.replace('dist:', './'),
      external: true,
    }));
    bundler.onLoad({ filter: /[\\/]import[\\/].+\.ts$/ }, ({ path }) => {
      const [file, source] = Object.entries(LAZY_MODULES).find(([, each]) => resolve(each) === path) ?? [];
      if (!file || bundler.initialOptions.entryPoints.includes(source)) return undefined;
      const relay = ([, name]) =>
        `export const ${name} = (...given) => require('dist:${file}').${name}(...given);`;
      return {
        contents: [...readFileSync(path, 'utf8').matchAll(/^export function (\w+)/gm)].map(relay).join(''),
      };
    });
  },
};

/** The packages that only unusual input needs, and the functions that we call. */
const LAZY_PACKAGES = {
  'jsonc-parser': { entry: 'jsonc-parser/lib/esm/main.js', names: ['parse', 'printParseErrorCode'] },
  shlex: { entry: 'shlex', names: ['split'] },
};

/** Such a package is in the bundle, but is not run until one of its functions is called. */
export const lazyPackages = {
  name: 'lazy-packages',
  setup(bundler) {
    bundler.onResolve({ filter: /^[a-z]/ }, ({ path, kind }) =>
      path in LAZY_PACKAGES && kind === 'import-statement' ? { path, namespace: 'lazy' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => {
      const { entry, names } = LAZY_PACKAGES[path];
      const relay = (name) => `export const ${name} = (...given) => require('${entry}').${name}(...given);`;
      return { resolveDir: '.', contents: names.map(relay).join('') };
    });
  },
};

/**
 * For each file that imports React or one of Node's modules, esbuild would copy all of it, a getter for each name.
 * Instead they share one module of plain constants, which is loaded with the first that needs it.
 */
export const sharedImports = {
  name: 'shared-imports',
  setup(bundler) {
    bundler.onResolve({ filter: /^(node:.+|react|react\/jsx-runtime)$/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'shared' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'shared' }, ({ path }) => {
      const names = Object.keys(createRequire(import.meta.url)(path));
      const exports = names.map((name) => `export const ${name} = /* @__PURE__ */ (() => whole.${name})();`);
      return {
        resolveDir: '.',
        contents: `const whole = require('${path}'); export default whole; ${exports.join('')}`,
      };
    });
  },
};
