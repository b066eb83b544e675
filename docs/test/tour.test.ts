import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('the tour shows all five libraries at work', () => {
  const output = execFileSync(process.execPath, ['--import', 'tsx', 'tour/index.ts']).toString();
  expect(output).toMatch(/shop: miss, evicts docs +shop home blog/);
  expect(output).toContain('Pichu, Pikachu');
  expect(output).toContain('The siege is over, with 85 defense left.');
  expect(output).toContain('the game is won');
  expect(output).toMatch(/Found [1-6] of 1025/);
});
