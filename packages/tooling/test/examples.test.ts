import { afterAll, describe, expect, test } from 'vitest';
import { ExampleChecker } from '../src/examples/check.js';
import { extractExamples } from '../src/examples/extract.js';

const fence = (language, code) => `\`\`\`${language}\n${code}\n\`\`\`\n`;

test('finds examples in doc comments, with their lines', () => {
  const source = 'const a = 1;\n/**\n * @example\n * ```ts\n * run(); // => 1\n * ```\n */\n';
  expect(extractExamples('a.ts', source)).toEqual([
    { place: 'a.ts:4', language: 'ts', code: 'run(); // => 1', shown: '1' },
  ]);
});

test('refuses a block that would go unchecked', () => {
  expect(() => extractExamples('a.md', fence('typescript', '1'))).toThrow('a.md:1: mark this');
});

describe('the checker', () => {
  const cases = [
    [fence('ts', 'console.log(1 + 1); // => 2'), undefined],
    [fence('ts', 'console.log(1 + 1);') + fence('text', '2'), undefined],
    [fence('console', '$ echo hi\nhi'), undefined],
    [fence('ts', 'console.log(1 + 1); // => 3'), 'but it prints'],
    [fence('ts', 'console.log("not shown");'), 'but it prints'],
    [fence('console', '$ echo hi\nho'), 'but it prints'],
    [fence('ts', 'const n: number = "one";'), 'TS2322'],
    [fence('ts', 'throw new Error("no");'), 'status 1'],
  ].map(([page, fault]) => ({ page, fault, example: extractExamples('a.md', page)[0] }));
  const checker = new ExampleChecker(cases.map(({ example }) => example));
  afterAll(() => checker.dispose());

  test.each(cases)('judges $page', ({ example, fault }) => {
    expect(checker.faultOf(example)).toEqual(fault && expect.stringContaining(fault));
  });
});
