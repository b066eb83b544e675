// What happens at a limit, with the limit made tiny. test/scale tries the real sizes.
import { LIMITS } from '@linkworks/engine-kit';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { Realm } from '../src/index.js';

beforeAll(() => void vi.spyOn(LIMITS, 'items', 'get').mockReturnValue(3));
afterAll(() => void vi.restoreAllMocks());

const atLimit = (unit) =>
  expect.objectContaining({
    code: 'LIMIT_EXCEEDED',
    message: `The realm is at its limit of 3 ${unit}`,
  });

test('a full road takes neither a land nor a tower', () => {
  const realm = new Realm({ lands: ['Field'] });
  const tower = { after: 'Field', name: 'Keep', power: 1, uses: 1 };
  expect(() => realm.addLocation('Moor')).toThrow(atLimit('locations'));
  expect(() => realm.addTower(tower)).toThrow(atLimit('locations'));
  expect(realm.locationCount).toBe(3);
});

test('a full realm takes another enemy once one is gone', () => {
  const realm = new Realm();
  for (const name of ['A', 'B', 'C']) realm.addEnemy('Lair', name, 1);
  expect(() => realm.addEnemy('Lair', 'D', 1)).toThrow(atLimit('enemies'));
  realm.applyBuff('A', 'hp', -1);
  realm.addEnemy('Lair', 'D', 1);
  expect(realm.enemyCount).toBe(3);
});
