import { afterAll, expect, test } from 'vitest';
import { ExampleChecker, findExamples } from '../../src/examples/check.js';
import { publishedPackages } from '../../src/workspace.js';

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

test.each(examples.map((example) => [example.place, example]))(
  '%s compiles, and prints what it shows',
  (_, example) => {
    expect(checker.faultOf(example)).toBeUndefined();
  },
);
