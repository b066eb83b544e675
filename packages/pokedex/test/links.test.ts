import { expect, test, vi } from 'vitest';
import { Links } from '../src/rules/links.js';

// No result shows whether an id is still held, so this watches the deletions themselves.
test('ids left without links are dropped together, once they are over half of all', () => {
  const links = new Links();
  for (let id = 0; id < 8; id++) links.add(id, id + 1);

  const deletions = vi.spyOn(Map.prototype, 'delete');
  const dropped = [];
  for (let id = 0; id < 8; id++) {
    deletions.mockClear();
    links.delete(id, id + 1);
    dropped.push(deletions.mock.calls.length);
  }
  deletions.mockRestore();
  expect(dropped).toEqual([0, 0, 0, 0, 5, 0, 2, 1]);
});
