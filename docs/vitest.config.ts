export { default } from '../packages/tooling/config/vitest.js';
