import { describe, expect, test } from 'vitest';
import { Random } from '../random.js';

interface Output {
  stdout: string;
  stderr: string;
}

type Result = Output & { status: number | undefined; snapshot: unknown };

/** What the shared suite needs to know to drive a console. */
export interface ConsoleContract {
  errorName: string;
  createConsole(options?: { snapshot?: unknown }): {
    write(chunk: string): Output;
    end(): Output;
    readonly status: number | undefined;
    snapshot(): unknown;
  };
  runConsole(input: string, options?: { snapshot?: unknown }): Result;
  /** A whole session with `\n` endings: set-up, then commands, some refused and some not ASCII. */
  script(random: Random): string;
}

const SCRIPTS = 30;

/** The laws that hold for every console, checked on seeded random sessions. */
export function describeConsoleContract(contract: ConsoleContract): void {
  function inChunks(input: string, sizeOfNext: () => number): Result {
    const game = contract.createConsole();
    const outputs: Output[] = [];
    for (let at = 0; at < input.length;)
      outputs.push(game.write(input.slice(at, (at += sizeOfNext()))));
    outputs.push(game.end());
    return {
      stdout: outputs.map(({ stdout }) => stdout).join(''),
      stderr: outputs.map(({ stderr }) => stderr).join(''),
      status: game.status,
      snapshot: game.snapshot(),
    };
  }

  function forEachScript(check: (script: string, expected: Result, random: Random) => void): void {
    for (let seed = 1; seed <= SCRIPTS; seed++) {
      const random = new Random(seed);
      const script = contract.script(random);
      check(script, contract.runConsole(script), random);
    }
  }

  describe('the console contract', () => {
    test('any chunking of the input gives the same output', () => {
      forEachScript((script, expected, random) => {
        expect(inChunks(script, () => 1)).toEqual(expected);
        expect(inChunks(script, () => random.below(20))).toEqual(expected);
      });
    });

    test('a BOM, CRLF, CR and trailing spaces make no difference', () => {
      forEachScript((script, expected) => {
        for (const ending of ['\r\n', '\r', ' \t\n']) {
          expect(inChunks(`\uFEFF${script.replaceAll('\n', ending)}`, () => 1)).toEqual(expected);
        }
      });
    });

    test('whatever it saves, it loads', () => {
      let saves = 0;
      forEachScript((_, { snapshot }) => {
        if (snapshot === undefined) return;
        saves++;
        const loaded = contract.runConsole('', { snapshot: JSON.parse(JSON.stringify(snapshot)) });
        expect(loaded).toMatchObject({ status: 0, stderr: '' });
        expect(loaded.snapshot).toEqual(snapshot);
      });
      expect(saves).toBeGreaterThan(0);
    });

    test('an empty write gives the greeting, and input after the end is ignored', () => {
      const game = contract.createConsole();
      expect(game.write('').stdout).not.toBe('');
      expect([game.write(''), game.status]).toEqual([{ stdout: '', stderr: '' }, undefined]);
      game.end();
      expect(game.status).toBeTypeOf('number');
      expect(game.write('p\n')).toEqual({ stdout: '', stderr: '' });
    });

    test.each([
      ['INVALID_ARGUMENT', 'input', () => contract.runConsole(7 as never)],
      ['INVALID_ARGUMENT', 'chunk', () => contract.createConsole().write(null as never)],
      ['INVALID_ARGUMENT', 'options', () => contract.createConsole(7 as never)],
      ['INVALID_SNAPSHOT', 'snapshot', () => contract.createConsole({ snapshot: null })],
    ])('throws %s for a bad %s', (code, _, misuse) => {
      expect(misuse).toThrow(expect.objectContaining({ name: contract.errorName, code }));
    });
  });
}
