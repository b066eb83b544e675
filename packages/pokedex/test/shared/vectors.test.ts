import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Pokedex } from '@linkworks/pokedex';
import { formatCurrent } from '@linkworks/pokedex/text';
import { SHARED } from '@linkworks/tooling/testing';
import { expect, test } from 'vitest';
import { firstDraws, idsOf, species } from '../helpers.js';

const vectors = (name) => JSON.parse(readFileSync(join(SHARED, 'vectors', name), 'utf8'));

test.each(vectors('rand.json'))(
  'explore draws as rand() does from seed $seed',
  ({ seed, values, value10000 }) => {
    const draw = (ids) => {
      const dex = new Pokedex(ids.toSorted().map((id) => species(id)));
      return idsOf(dex.explore({ seed, factor: 2 ** 31 - 1, count: ids.length }));
    };
    expect(draw(values)).toEqual(values);
    // With every earlier value as an id too, the 10,000th match is the 10,000th draw.
    expect(draw([...firstDraws(seed, 9999), value10000]).at(-1)).toBe(value10000);
  },
);

test.each(vectors('rounding.json'))(
  '$input is rounded as printf does',
  ({ input, twoDecimals, oneDecimal }) => {
    const dex = new Pokedex([
      species(1, { height: Number(input), weight: Number(input), found: true }),
    ]);
    expect(formatCurrent(dex)).toContain(`Height: ${twoDecimals}m\nWeight: ${oneDecimal}kg\n`);
    expect(formatCurrent(dex, { dialect: 'reference' })).toContain(`Weight: ${twoDecimals}kg\n`);
  },
);
