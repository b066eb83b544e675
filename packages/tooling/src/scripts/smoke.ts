import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { smokeTest } from '../release/smoke-test.js';
import { packTarballs } from '../release/tarballs.js';

const scratch = mkdtempSync(join(tmpdir(), 'linkworks-smoke-'));
try {
  await smokeTest(join(scratch, 'project'), packTarballs(scratch));
  console.log('The installed packages work.');
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
