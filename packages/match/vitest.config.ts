import { defineConfig, mergeConfig } from 'vitest/config';
import shared from '../tooling/config/vitest.js';

// The test files share no state but the Unicode tables, so one process can build those for them all.
export default defineConfig((env) => mergeConfig(shared(env), { test: { isolate: false } }));
