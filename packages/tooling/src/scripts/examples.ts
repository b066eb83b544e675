// Usage: examples [path prefix...]. Checks the examples under those paths. `npm test` checks all.
import { ExampleChecker, findExamples } from '../examples/check.js';

const prefixes = process.argv.slice(2);
const examples = findExamples(prefixes.length > 0 ? prefixes : undefined);
const checker = new ExampleChecker(examples);
let failed = 0;
for (const example of examples) {
  const fault = checker.faultOf(example);
  if (fault === undefined) continue;
  failed++;
  console.log(`${example.place}: ${fault}\n`);
}
checker.dispose();
console.log(`examples: ${examples.length - failed} passed, ${failed} failed`);
process.exitCode = failed === 0 && examples.length > 0 ? 0 : 1;
