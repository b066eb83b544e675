import { describe, expect, test } from 'vitest';
import { LIMITS } from '../src/index.js';
import { BadToken, openConsole, runToEnd } from '../src/text/index.js';
import { Runner } from '../src/text/runner.js';
import { makeError } from './helpers.js';

const programOf = (run) => ({ run, snapshot: () => undefined });

/** What the named readers give in turn. It must be the same whole and in small chunks. */
function scan(input, ...readers) {
  const [whole, chunked] = [input.length, Math.ceil(input.length / 50)].map((size) => {
    const tokens = [];
    const console = openConsole(
      programOf(function* (scanner) {
        for (const reader of readers) {
          const token = yield* scanner[reader]();
          tokens.push(token instanceof BadToken ? token.kind : token);
        }
        return 0;
      }),
      makeError,
    );
    for (let at = 0; at < input.length; at += size) console.write(input.slice(at, at + size));
    console.end();
    return tokens;
  });
  expect(chunked).toEqual(whole);
  return whole;
}

describe('the scanner', () => {
  test('reads lines with any ending, the last without one', () => {
    const lines = scan('\uFEFFa\r\n\rb \nc', ...Array(5).fill('line'));
    expect(lines).toEqual(['a', '', 'b ', 'c', undefined]);
  });

  test('reads a code point as a character, and skips only ASCII white space', () => {
    const characters = scan(' \t\v\f😀\u00a0\ud800', ...Array(4).fill('character'));
    expect(characters).toEqual(['😀', '\u00a0', '\ud800']);
  });

  test.each([
    ['integer', '+010p', [10, 'p']],
    ['integer', '-0 p', [0, 'p']],
    ['integer', '1.5', [1, '.5']],
    ['integer', 'Arbok p', ['malformed', 'p']],
    ['integer', '- 1', ['malformed', '1']],
    ['integer', '9007199254740992 p', ['malformed', 'p']],
    ['decimal', '.5m', [0.5, 'm']],
    ['decimal', '9. p', [9, 'p']],
    ['decimal', '-1.5E+2p', [-150, 'p']],
    ['decimal', '1er p', ['malformed', 'p']],
    ['decimal', '. p', ['malformed', 'p']],
    ['decimal', 'Infinity p', ['malformed', 'p']],
    ['decimal', '1e999 p', ['malformed', 'p']],
  ])('%s reads %j as %j', (reader, input, expected) => {
    expect(scan(input, reader, 'word')).toEqual(expected);
  });

  test.each([
    ['line', '😀'],
    ['word', '😀'],
    ['integer', '0'],
    ['decimal', '0'],
  ])('a %s may reach the limit, and one past it is dropped whole', (reader, character) => {
    const tokens = [0, 1, 500_000].map((extra) =>
      scan(`${character.repeat(LIMITS.tokenCharacters + extra)}\nnext`, reader, 'word'),
    );
    expect(tokens[0][0]).not.toBe('too-long');
    expect(tokens.slice(1)).toEqual(Array(2).fill(['too-long', 'next']));
  });
});

describe('output', () => {
  const MEBIBYTE = 'x'.repeat(2 ** 20);
  function printer() {
    const state = { printed: 0, commands: 0 };
    function* mebibytes(count) {
      for (let i = 0; i < count; i++, state.printed++) yield MEBIBYTE;
    }
    function* run(input, output) {
      for (; ; state.commands++) yield* output.printAll(mebibytes(yield* input.integer()));
    }
    return { run, snapshot: () => state };
  }

  test('is made no faster than it is taken', () => {
    const program = printer();
    new Runner(program).write('1000 ').next();
    expect(program.snapshot().printed).toBe(0);
  });

  test('may reach 64 MiB in one call; past that the commands run, and the call throws', () => {
    expect(runToEnd(printer(), '64', makeError).stdout).toHaveLength(LIMITS.outputLength);
    const console = openConsole(printer(), makeError);
    expect(() => console.write('1000000 1000000 ')).toThrow(
      expect.objectContaining({
        code: 'LIMIT_EXCEEDED',
        message: expect.stringContaining('64 MiB'),
      }),
    );
    expect(console.snapshot()).toEqual({ commands: 2, printed: 65 });
    expect(console.write('1 ').stdout).toHaveLength(MEBIBYTE.length);
  });

  test('keeps the order of the two streams, and a warning is one line of plain text', () => {
    const program = programOf(function* (input, output) {
      output.print('a');
      output.warn(yield* input.word());
      output.print('b');
      return 3;
    });
    const runner = new Runner(program);
    expect([...runner.write('\u001b[2J ')]).toEqual([
      { stdout: 'a', stderr: '\\u001b[2J\n' },
      { stdout: 'b', stderr: '' },
    ]);
    expect(runner.status).toBe(3);
  });
});
