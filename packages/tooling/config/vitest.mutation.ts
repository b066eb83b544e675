import config from './vitest.js';

// Stryker cannot pass a mode.
export default config({ command: 'serve', mode: 'mutation' });
