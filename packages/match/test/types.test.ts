// `tsc` checks this file, so an expected error that goes away fails the build.
import { expect, expectTypeOf, test } from 'vitest';
import { compile, escapePattern, PrefixIndex, type SearchOptions } from '../src/index.js';

const orcs = [{ name: 'Ugluk' }];

test('the types demand a key unless the items are strings', () => {
  // @ts-expect-error: objects need a key
  expect(() => new PrefixIndex(orcs)).toThrow('key');
  // @ts-expect-error: other options are no key
  expect(() => new PrefixIndex(orcs, { ignoreCase: true })).toThrow('key');
  // @ts-expect-error: an index that starts empty needs one too
  expect(() => new PrefixIndex<number>().add(1)).toThrow('key');
  // @ts-expect-error: so does one where only some items are strings
  expect(() => new PrefixIndex<string | number>([1])).toThrow('key');
  // @ts-expect-error: and so does filter
  expect(() => compile('').filter(orcs)).toThrow('key');
});

test('the item type is inferred, in generic code too', () => {
  const indexBy = <T>(items: T[], key: (item: T) => string): PrefixIndex<T> =>
    new PrefixIndex(items, { key });
  const strings = new PrefixIndex(['a'], { ignoreCase: true });
  const objects = new PrefixIndex(orcs, { key: (orc) => orc.name });

  expectTypeOf(new PrefixIndex()).toEqualTypeOf<PrefixIndex<string>>();
  expectTypeOf(strings).toEqualTypeOf<PrefixIndex<string>>();
  expectTypeOf(objects).toEqualTypeOf<PrefixIndex<{ name: string }>>();
  expectTypeOf(new PrefixIndex(orcs, { keys: (orc) => [orc.name] })).toEqualTypeOf<
    typeof objects
  >();
  expectTypeOf(['['].map(escapePattern)).toEqualTypeOf<string[]>();
  expect(new PrefixIndex<'a' | 'b'>().add('b').size).toBe(1);
  expect(indexBy([12], String).search('1')).toEqual([12]);
});

test('a filter gets the item type, and options with no type argument fit any index', () => {
  const index = new PrefixIndex(orcs, { key: (orc) => orc.name });
  const page: SearchOptions = { limit: 1 };
  expect(index.search('U', page)).toEqual(orcs);
  expect(index.count('U', { filter: (orc) => orc.name.length })).toBe(1);
  expectTypeOf<SearchOptions<string>>().toExtend<SearchOptions>();
  // @ts-expect-error: the items are not strings
  expect(index.search('U', { filter: (name: string) => name })).toEqual(orcs);
});
