// Results do not show what they cost, so these tests count comparisons, sorts and writes.
import { LinkedList } from '@linkworks/list';
import { afterEach, expect, test, vi } from 'vitest';
import * as names from '../src/storage/named.js';
import { assignOrderLabel } from '../src/storage/order-labels.js';
import { realmOf } from './support/realms.js';

afterEach(() => vi.restoreAllMocks());

test('enemies are sorted only when their order is asked for, and then once', () => {
  const realm = realmOf({}, { Castle: { Imp: 1 }, Lair: { Orc: 1, Elf: 1 } });
  const comparisons = vi.spyOn(names, 'compareNames');
  realm.location('Castle');
  realm.enemy('Orc');
  expect(comparisons).not.toHaveBeenCalled();
  realm.locations();
  expect(comparisons).toHaveBeenCalled();
  comparisons.mockClear();
  realm.locations();
  expect(comparisons).not.toHaveBeenCalled();
});

test('groups that only step are not sorted again', () => {
  const realm = realmOf({ A: {}, B: {}, C: {} }, { Lair: { Orc: 1 }, C: { Imp: 1 } });
  realm.advanceEnemies();
  const sorts = vi.spyOn(LinkedList.prototype, 'sort');
  realm.advanceEnemies();
  realm.applyDamage();
  expect(sorts).not.toHaveBeenCalled();
});

test.each(['after the first', 'before the last'])(
  'locations inserted %s get increasing labels, with O(log n) writes each',
  (place) => {
    const list = new LinkedList([{ orderLabel: 0 }, { orderLabel: Infinity }]);
    const count = 1000;
    let writes = 0;
    for (let i = 0; i < count; i++) {
      let label = 0;
      const location = {
        get orderLabel() {
          return label;
        },
        set orderLabel(value) {
          label = value;
          writes++;
        },
      };
      const previous = place === 'after the first' ? list.head! : list.tail!.previous!;
      assignOrderLabel(list.insertAfter(previous, location));
    }
    const labels = list.toArray().map(({ orderLabel }) => orderLabel);
    expect(labels).toEqual([...new Set(labels)].sort((a, b) => a - b));
    expect(writes).toBeLessThan(count * Math.log2(count));
  },
);
