import { Random } from '@linkworks/tooling/testing';
import { expect, test } from 'vitest';
import { nationalDex } from '../src/data/index.js';
import { parseChecklist } from '../src/import/index.js';
import { randomChecklist } from './random-checklist.js';

const ALL = nationalDex();

test('a random collection in a random layout is read exactly, or refused if it is unclear', () => {
  for (let seed = 1; seed <= 400; seed++) {
    const { file, caught, isClear } = randomChecklist(new Random(seed));
    let marks;
    try {
      ({ marks } = parseChecklist(file, ALL));
    } catch (error) {
      expect([isClear, error.code], file).toEqual([false, 'AMBIGUOUS_FILE']);
      continue;
    }
    expect(
      marks.flatMap(({ id, found }) => (found ? [id] : [])),
      file,
    ).toEqual(caught);
  }
});
