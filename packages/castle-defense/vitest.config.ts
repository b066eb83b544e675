import { defineConfig, mergeConfig } from 'vitest/config';
import shared from '../tooling/config/vitest.js';

// Starting a worker for each file takes longer than most of these files do, so they share one.
export default defineConfig((env) => mergeConfig(shared(env), { test: { isolate: false } }));
