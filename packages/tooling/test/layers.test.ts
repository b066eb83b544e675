import { join } from 'node:path';
import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';

// Without type information, a file need not exist, and linting it takes milliseconds.
const eslint = new ESLint({
  cwd: join(import.meta.dirname, '../../..'),
  overrideConfig: tseslint.configs.disableTypeChecked,
});

async function refusalsOf(folder, source) {
  const filePath = `packages/pokedex/src/${folder}/example.ts`;
  const [{ messages }] = await eslint.lintText(`import '${source}';\n`, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

test.each([
  ['rules', '../cli/autotest/index.js'],
  ['rules', 'node:fs'],
  ['rules', '../import/index.js'],
  ['import/raw', '../words/words.js'],
  ['import/words', '../table/options.js'],
  ['import/table', '../species/rows.js'],
  ['import/species', '../checklist/list.js'],
  ['import/species', '../index.js'],
  ['import/checklist', '../../data/index.js'],
  ['import/checklist', 'node:fs'],
])('%s may not import %s', async (folder, source) => {
  expect(await refusalsOf(folder, source)).toEqual(['no-restricted-imports']);
});

test.each([
  ['cli/autotest', 'node:fs'],
  ['import/raw', '../../rules/errors.js'],
  ['import/species', '../../rules/species.js'],
  ['import/checklist', '../raw/text.js'],
])('%s may import %s', async (folder, source) => {
  expect(await refusalsOf(folder, source)).toEqual([]);
});

test('a library may not have a static block, which React Native cannot compile', async () => {
  const code = 'export class A { size = 0; static { A.name.trim(); } }\n';
  const [{ messages }] = await eslint.lintText(code, { filePath: 'packages/list/src/example.ts' });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(['no-restricted-syntax']);
});
