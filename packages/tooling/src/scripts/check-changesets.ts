import { findUnreleasedChanges } from '../release/changeset-check.js';
import { ROOT } from '../workspace.js';

const unreleased = findUnreleasedChanges(ROOT);
for (const [name, changes] of unreleased) {
  console.error(`${name} has changed, and no changeset names it:\n  ${changes.join('\n  ')}`);
}
if (unreleased.size > 0) {
  console.error('Run `pnpm changeset` and name each of these packages.');
  process.exitCode = 1;
}
