import { join } from 'node:path';
import { scratchFolder } from '@linkworks/tooling/testing';
import { expect, test, vi } from 'vitest';
import { LIMITS } from '../../src/index.js';
import { save, savesFor } from '../save-helpers.js';

test('a save of 256 MiB opens, and one byte more is not written', () => {
  const file = join(scratchFolder(), 'game.json');
  const largest = 'x'.repeat(LIMITS.saveBytes - '""\n'.length);
  save(file, largest);
  const warn = vi.fn();
  expect(savesFor(['--save', file], undefined, warn).save(() => `${largest}x`)).toBe(false);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('over the limit of 256 MiB'));
  expect(savesFor(['--load', file]).start(({ snapshot }) => snapshot.length)).toBe(largest.length);
});
