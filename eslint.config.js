export { default } from './packages/tooling/config/eslint.js';
