import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

const ENGINES = ['core', 'dungeon', 'classic', 'campaign', 'arena'];
const RULES = [...ENGINES, 'content'];
const PURE = [...RULES, 'analysis', 'text', 'import', 'games'];

/** What each folder of source/ may import, besides itself. */
const LAYERS = {
  core: [],
  dungeon: ['core'],
  classic: ['core', 'dungeon'],
  campaign: ['core', 'dungeon'],
  arena: ['core'],
  content: ['core', 'dungeon', 'campaign', 'arena'],
  analysis: ENGINES,
  text: [...RULES, 'analysis'],
  import: [...RULES, 'text'],
  games: [...RULES, 'analysis', 'text'],
  host: ['core'],
  storage: ['core', 'host', 'games', 'text', 'import'],
  link: ['core', 'arena', 'text', 'import', 'games', 'host', 'storage'],
  jobs: [...RULES, 'analysis', 'games', 'host'],
  flows: [...PURE, 'host', 'storage', 'link', 'jobs'],
  ui: [...PURE, 'host', 'storage', 'link', 'jobs', 'flows'],
  cli: [...PURE, 'host', 'storage', 'link', 'jobs', 'flows', 'ui'],
};

/** The rooms of a folder. Each may import only those before it, and the folder's own files stand above them all. */
const ROOMS = {
  campaign: ['model', 'fight', 'map', 'rewards'],
  ui: ['terminal', 'graphics', 'kit', 'store', 'screens'],
};
const HOST_GLOBALS = [
  'process',
  'setImmediate',
  'window',
  'document',
  'navigator',
  'name',
  'status',
  'event',
];
const WITHOUT_REACT = ['terminal', 'graphics'];

/** What the web page's build has its own form of. */
const IN_BOTH_HOSTS = ['node:events', './node/index', '../host/node/parent'];

/** The switches of a campaign whose names mean nothing else. */
const SWITCHES =
  '/^(growth|survey|rotates|lastStand|safeFinds|uniqueRelics|startingRelic|deathEndsMoves|relicsTearVeils)$/';

function placeOf(url) {
  const [, layer, room] = /.*\/source\/([^/]+)\/(?:([^/]+)\/)?/.exec(url.pathname) ?? [];
  const rooms = ROOMS[layer] ?? [];
  return { layer, room, rank: rooms.includes(room) ? rooms.indexOf(room) : rooms.length };
}

/** Judged by where an import leads, so that `text/dungeon/` is not taken for `dungeon/`. */
const oneWay = {
  create(context) {
    const file = new URL(`file:///${context.filename.replaceAll('\\', '/')}`);
    const { layer: own, room, rank } = placeOf(file);
    const check = (node) => {
      const path = node.source?.value;
      if (!own || typeof path !== 'string') return;
      const report = (message) => context.report({ node, message });
      const target = path.startsWith('.') ? placeOf(new URL(path, file)) : {};
      const other = target.layer;
      if (other && other !== own && !LAYERS[own]?.includes(other)) report(`${own}/ may not import ${other}/`);
      if (other === own && target.rank > rank) report(`${own}/${room}/ may import only the rooms before it`);
      if (own === 'cli' && other === 'ui' && node.type === 'ImportDeclaration' && node.importKind !== 'type')
        report('Load ui/ lazily');
      // The schema and the checker stand at the top of content/, and the shipped content in its folders.
      if (own === 'content' && room && !(other === own && target.room) && node.importKind !== 'type')
        report('Content is plain data');
      if (/^(react|ink|zustand)/.test(path) && (own !== 'ui' || WITHOUT_REACT.includes(room)))
        report(`${path} is for the kit, the store and the screens of ui/`);
      const isForNode = path.startsWith('node:') || (other === 'host' && target.room === 'node');
      if (isForNode && own !== 'cli' && room !== 'node' && !IN_BOTH_HOSTS.includes(path))
        report('Only cli/ and host/node/ may use Node: ask the host');
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

export default tseslint.config(
  { ignores: ['dist'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: { process: 'readonly', URL: 'readonly', console: 'readonly' } } },
  {
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['**/*.cjs'],
    languageOptions: { sourceType: 'commonjs', globals: { __dirname: 'readonly' } },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['source/**'],
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'react-hooks': reactHooks, local: { rules: { 'one-way': oneWay } } },
    rules: {
      'local/one-way': 'error',
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['analysis', 'text', 'flows', 'ui', 'cli'].map((layer) => `source/${layer}/**`),
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          `MemberExpression[property.name=${SWITCHES}]`,
          `ObjectPattern > Property[key.name=${SWITCHES}]`,
          "MemberExpression[property.name=/^(focus|chronicle)$/]:matches([object.name='content'], [object.property.name='content'])",
        ].map((selector) => ({ selector, message: 'Ask a function of campaign/model/features.ts' })),
      ],
    },
  },
  {
    files: Object.keys(LAYERS).map((layer) => `source/${layer}/**`),
    ignores: ['source/host/*/**', 'source/cli/**'],
    rules: { 'no-restricted-globals': ['error', ...HOST_GLOBALS] },
  },
  {
    files: [...RULES, 'analysis'].map((layer) => `source/${layer}/**`),
    rules: {
      'no-restricted-globals': ['error', ...HOST_GLOBALS, 'Date', 'performance', 'console'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
