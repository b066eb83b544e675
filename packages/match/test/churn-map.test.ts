import { strictEqual } from 'node:assert';
import { Random } from '@linkworks/tooling/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ChurnMap } from '../src/churn-map.js';

const SIZE = 20_000;

function filled() {
  const map = new ChurnMap<number, string>();
  for (let key = 0; key < SIZE; key++) map.set(key, String(key));
  return map;
}

test('a large map follows a Map through edits, with a loop open', () => {
  const random = new Random(1);
  const map = filled();
  const model = new Map([...map.keys()].map((key) => [key, String(key)]));

  for (const span of [1, 50, 1000, 3000, 2 * SIZE]) {
    const [loop, modelLoop] = [map.keys(), model.keys()];
    for (let edit = 0; edit < SIZE + 5000; edit++) {
      const key = random.below(span);
      strictEqual(map.get(key), model.get(key));
      strictEqual(map.take(key), model.get(key));
      model.delete(key);
      if (random.chance(0.9)) {
        map.set(key, String(edit));
        model.set(key, String(edit));
      }
      strictEqual(loop.next().value, modelLoop.next().value);
    }
    expect([map.size, ...map.keys()].join()).toBe([model.size, ...model.keys()].join());
  }
});

// Each time that a key is deleted from a Map, its hash chain there grows by one entry.
test.each([1, 300, 1000])('%i keys that come and go seldom leave the large Map', (count) => {
  let deletions = 0;
  class CountingMap<K, V> extends Map<K, V> {
    override delete(key: K) {
      if (key === 0 && this.size > SIZE / 2 && this.has(key)) deletions++;
      return super.delete(key);
    }
  }
  vi.stubGlobal('Map', CountingMap);
  onTestFinished(() => void vi.unstubAllGlobals());

  const map = filled();
  for (let edit = 0; edit < 3 * SIZE; edit++) map.set(edit % count, map.take(edit % count)!);
  expect(deletions).toBeGreaterThan(0);
  expect(deletions).toBeLessThan(50);
});
