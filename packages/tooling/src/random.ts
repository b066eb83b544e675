// Imported by path: the kit depends on this package, so a dependency on the kit would be a cycle.
export { Random } from '../../engine-kit/src/cli/autotest/random.js';
