import { fuzzText } from '@linkworks/tooling/testing';
import { expect } from 'vitest';
import { compile, escapePattern } from '../src/index.js';
import { PATTERN_READERS, refusalOf, verdict } from './helpers.js';
import { referenceTest, unclosedAt } from './reference.js';

const TEXTS = ['', 'Orc2', 'orc', 'd-x]', '[tag] ſ', '😁σ\ud83d', 'a rather long literal, 7'];
const OPTIONS = [{}, { ignoreCase: true }, { whole: true }];

fuzzText('patterns', {
  samples: [
    'Orc[1-3]',
    '[a-c-e][-f-d]x]',
    '[[]tag] [R-T]',
    '[😀-😎]Σ\ud83d',
    'a rather long lit[e-]',
  ],
  errorName: 'PatternError',
  runs: 300,
  run(pattern) {
    if ([...pattern].length > 65_536) compile(pattern);

    const position = unclosedAt(pattern);
    if (position !== undefined) {
      for (const [, read] of PATTERN_READERS) {
        expect(refusalOf(() => read(pattern)).position).toBe(position);
      }
      compile(pattern);
    }

    // From here on, a refusal is a fault.
    expect(() => compile(pattern)).not.toThrow();
    for (const options of OPTIONS) {
      const matches = referenceTest(pattern, options);
      for (const text of [...TEXTS, pattern]) {
        expect(verdict(pattern, text, options)).toBe(matches(text));
      }
    }
    expect(verdict(escapePattern(pattern), pattern, { whole: true })).toBe(true);
  },
});
