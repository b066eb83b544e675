import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const LIBRARIES = 'packages/{list,match,castle-defense,pacman,pokedex,engine-kit}';

const noNode = { regex: '^node:', message: 'Only the executable may import Node.' };
const noEngine = {
  regex: '(^@linkworks|\\.\\.)/(castle-defense|pacman|pokedex)(/|$)',
  message: 'No engine imports another.',
};
const noLayers = (...layers) => ({
  regex: `(^|/)(${layers.join('|')})(/|$)`,
  message: 'Imports run one way: cli → text, ai, data, import → rules → storage → list.',
});
const sealedStorage = {
  regex: '(^|/)storage/(?!index\\.js$)',
  message: 'Storage is sealed: rules see only what its index.ts shows.',
};
const layer = (folder, ...patterns) => ({
  files: [`${LIBRARIES}/src/${folder}`],
  rules: { 'no-restricted-imports': ['error', { patterns: [noEngine, ...patterns] }] },
});

/** The folders of the Pokedex's importer. Each may import only from those before it. */
const IMPORTER = ['raw', 'words', 'table', 'species', 'checklist'];
const outsideImporter = [noNode, noLayers('cli', 'text', 'data', 'storage')];
const importerLayer = (folder, at) =>
  layer(`import/${folder}/**/*.ts`, ...outsideImporter, {
    regex: `^(\\.\\./)+(import/)?(${[...IMPORTER.slice(at + 1), 'index\\.js'].join('|')})(/|$)`,
    message: `The importer's imports run one way: ${IMPORTER.toReversed().join(' → ')}.`,
  });

export default defineConfig(
  globalIgnores(['**/dist/', '**/.cache/', '**/.stryker-tmp/', '**/*.generated.ts']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.js'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['packages/*/src/**/*.ts', 'docs/{playground,site,tour}/**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unnecessary-condition': [
        'error',
        { allowConstantLoopConditions: true },
      ],
      // With noUncheckedIndexedAccess, `!` is how an index that is known to be in range is read.
      '@typescript-eslint/no-non-null-assertion': 'off',
      // A function that gains options keeps its old signature too, or `map` could not take it.
      '@typescript-eslint/unified-signatures': 'off',
    },
  },
  {
    files: [`${LIBRARIES}/src/**/*.ts`],
    ignores: ['**/src/cli/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Buffer', 'Date', 'console', 'fetch', 'globalThis', 'performance', 'process'],
        ...['setImmediate', 'setInterval', 'setTimeout'],
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        ...['toReversed', 'toSorted', 'toSpliced'].map((property) => ({
          property,
          message: 'Hermes lacks it.',
        })),
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'StaticBlock', message: "React Native's Babel preset refuses it." },
      ],
    },
  },
  layer('**/*.ts', noNode, sealedStorage, noLayers('cli', 'text', 'ai', 'data', 'import')),
  layer('storage/**/*.ts', noNode, noLayers('cli', 'text', 'ai', 'data', 'import', 'rules')),
  layer('text/**/*.ts', noNode, noLayers('cli', 'ai', 'data', 'import', 'storage')),
  layer('ai/**/*.ts', noNode, noLayers('cli', 'text', 'storage')),
  layer('data/**/*.ts', noNode, noLayers('cli', 'text', 'import', 'storage')),
  layer('import/**/*.ts', ...outsideImporter),
  IMPORTER.map(importerLayer),
  layer('cli/**/*.ts', noLayers('storage')),
);
