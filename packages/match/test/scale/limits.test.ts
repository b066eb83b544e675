import { runCapped } from '@linkworks/tooling/testing';
import { expect, test } from 'vitest';

/** Runs the body of a function on the built package, and gives what it returns. */
function run(heapMiB: number, body: string): unknown {
  const code = `
    import { compile, escapePattern, matchesPrefix, PrefixIndex } from '@linkworks/match';
    function* numbers(count) { for (let i = 0; i < count; i++) yield i; }
    console.log(JSON.stringify((() => { ${body} })()));`;
  return JSON.parse(runCapped(code, { heapMiB }));
}

test('every operation works on 10 million items', () => {
  const answers = run(
    2560,
    `const index = new PrefixIndex(numbers(1e7), { key: (item) => item.toString(10) });
     return [
       index.search('').length,
       index.count('[1-9][0-9][0-9][0-9][0-9][0-9]7'),
       index.search('999999', { limit: 2 }),
       compile('').filter(index, () => '').length,
       [index.delete(5), index.has(5), index.add(5).size],
     ];`,
  );
  expect(answers).toEqual([1e7, 900_000, [999_999, 9_999_990], 1e7, [true, false, 1e7]]);
});

test('among a million items under one key, one can come and go, and all can be taken in turn', () => {
  const taken = run(
    512,
    `const index = new PrefixIndex(numbers(1e6), { key: () => 'orc' });
     for (let round = 0; round < 5e5; round++) index.add(-1).delete(-1);
     let taken = 0;
     while (index.search('o', { limit: 1 })[0] === taken) index.delete(taken++);
     return taken;`,
  );
  expect(taken).toBe(1e6);
});

test('the best of a million ranked items can be taken in turn, under one key or many', () => {
  const taken = run(
    512,
    `return [() => 'orc', String].map((key) => {
       const index = new PrefixIndex(numbers(1e6), { key, rank: (item) => item });
       let next = 1e6 - 1;
       while (next > 9e5 && index.search('', { limit: 1 })[0] === next) index.delete(next--);
       return next;
     });`,
  );
  expect(taken).toEqual([9e5, 9e5]);
});

test('every code point can start a key, added in the worst order', () => {
  const answers = run(
    512,
    `const key = (item) => String.fromCodePoint(0x10ffff - item);
     const index = new PrefixIndex(numbers(0x110000), { key });
     const sorted = index.search('').every((item, code) => item === 0x10ffff - code);
     return [sorted, index.count('[\\uffff-\\u{10ffff}]')];`,
  );
  expect(answers).toEqual([true, 0x100001]);
});

test('a trie deeper than the call stack can be searched and edited', () => {
  const answers = run(
    256,
    `const longest = 'a'.repeat(15_000);
     const index = new PrefixIndex(numbers(15_000), { key: (item) => longest.slice(item) });
     const found = [index.search('').length, index.search(longest), index.count('[a-z]'.repeat(13_000))];
     return [...found, index.delete(0), index.count(longest)];`,
  );
  expect(answers).toEqual([15_000, [0], 2001, true, 0]);
});

test('a text of 10 million characters can be matched, escaped and indexed', () => {
  const answers = run(
    256,
    `const text = 'abcdefghi['.repeat(1e6);
     const index = new PrefixIndex([text + 'b', text + 'a', text]);
     const ends = index.search('abc').map((key) => key.at(-1));
     return [matchesPrefix('abc', text), escapePattern(text).length, ends];`,
  );
  expect(answers).toEqual([true, 1.2e7, ['[', 'a', 'b']]);
});

test('a star can cross 20 million characters of any width', () => {
  const answers = run(
    256,
    `const text = 'σ😀'.repeat(1e7) + 'x';
     const options = { syntax: 'glob', whole: true };
     return [compile('σ*[!σ]x*', options).test(text), matchesPrefix('*😀y*', text, options)];`,
  );
  expect(answers).toEqual([true, false]);
});

test('the costliest patterns of 65,536 characters work in a small heap', () => {
  const answers = run(
    96,
    `const members = Array.from(numbers(65_534), (i) => String.fromCodePoint(0x10ffff - 2 * i));
     const cases = [
       ['k'.repeat(65_536), 'K'.repeat(65_536)],
       ['[b-\\uffff]'.repeat(13_107) + 'a', 'Σ'.repeat(13_107) + 'A'],
       ['[' + members.join('') + ']', members.at(-1)],
       ['?'.repeat(65_536), '😀'.repeat(65_536), { syntax: 'glob' }],
       ['*?'.repeat(32_768), 'é'.repeat(32_768), { syntax: 'glob', ignoreAccents: true }],
     ].map(([pattern, text, options]) => [pattern, text, { ignoreCase: true, ...options }]);
     return cases.flatMap(([pattern, text, options]) => [
       matchesPrefix(pattern, text, options),
       compile(pattern, options).test(text),
       new PrefixIndex([text], options).count(pattern) === 1,
     ]);`,
  );
  expect(answers).toEqual(Array(15).fill(true));
});

test('a pattern far past the limit is refused before memory is spent', () => {
  const code = run(64, `try { compile('a'.repeat(2e7)); } catch (error) { return error.code; }`);
  expect(code).toBe('LIMIT_EXCEEDED');
});
