import { join } from 'node:path';
import { format } from 'node:util';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { afterAll, expect, test } from 'vitest';
import { ExampleChecker, findExamples } from '../../src/examples/check.js';
import { ROOT, publishedPackages } from '../../src/workspace.js';

const examples = findExamples();
const checker = new ExampleChecker(examples);
afterAll(() => checker.dispose());

test.each(publishedPackages())(
  '$name has examples in its README and its doc comments',
  ({ name }) => {
    expect(findExamples([`packages/${name}/README.md`])).not.toEqual([]);
    expect(findExamples([`packages/${name}/src/`])).not.toEqual([]);
  },
);

test.each(publishedPackages())("the first example of $name's README needs no Node", ({ name }) => {
  const [{ code, shown }] = findExamples([`packages/${name}/README.md`]);
  const stdin = { contents: code, resolveDir: join(ROOT, 'docs') };
  const built = buildSync({
    stdin,
    bundle: true,
    platform: 'browser',
    write: false,
    tsconfigRaw: {},
  });
  const lines = [];
  const log = (...values) => lines.push(format(...values));
  runInNewContext(built.outputFiles[0].text, { console: { log } });
  expect(lines.join('\n')).toBe(shown);
});

test.each(examples.map((example) => [example.place, example]))(
  '%s compiles, and prints what it shows',
  (_, example) => {
    expect(checker.faultOf(example)).toBeUndefined();
  },
);
