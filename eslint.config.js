import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

/** What each folder of source/ may import, besides itself. */
const ENGINES = ['core', 'dungeon', 'classic', 'campaign', 'arena'];
const RULES = [...ENGINES, 'content'];
const LAYERS = {
  core: [],
  dungeon: ['core'],
  classic: ['core', 'dungeon'],
  campaign: ['core', 'dungeon'],
  arena: ['core'],
  content: ['campaign', 'arena'],
  analysis: ENGINES,
  text: [...RULES, 'analysis'],
  games: [...RULES, 'analysis', 'text'],
  storage: ['core', 'games', 'text'],
  jobs: [...RULES, 'analysis', 'games'],
  ui: [...RULES, 'analysis', 'text', 'games', 'storage', 'jobs'],
  cli: [...RULES, 'analysis', 'text', 'games', 'storage', 'jobs', 'ui'],
};
const PURE = [...RULES, 'analysis', 'text', 'games'];

/** Judged by where an import leads, so that `text/dungeon/` is not taken for `dungeon/`. */
const oneWay = {
  create(context) {
    const layerOf = (url) => /.*\/source\/([^/]+)\//.exec(url.pathname)?.[1];
    const file = new URL(`file:///${context.filename.replaceAll('\\', '/')}`);
    const own = layerOf(file);
    const check = (node) => {
      const path = node.source?.value;
      if (!own || typeof path !== 'string') return;
      const report = (message) => context.report({ node, message });
      const other = path.startsWith('.') ? layerOf(new URL(path, file)) : undefined;
      if (other && other !== own && !LAYERS[own]?.includes(other)) report(`${own}/ may not import ${other}/`);
      if (own === 'cli' && other === 'ui' && node.type === 'ImportDeclaration' && node.importKind !== 'type')
        report('Load ui/ lazily');
      if (own === 'content' && other !== own && node.importKind !== 'type') report('Content is plain data');
      if (own !== 'ui' && /^(react|ink|zustand)/.test(path)) report(`Only ui/ may import ${path}`);
      if (PURE.includes(own) && path.startsWith('node:')) report(`${own}/ is pure`);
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
      'max-lines': ['error', 200],
    },
  },
  {
    files: [...RULES, 'analysis'].map((layer) => `source/${layer}/**`),
    rules: {
      'no-restricted-globals': ['error', 'process', 'Date', 'performance', 'console'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
