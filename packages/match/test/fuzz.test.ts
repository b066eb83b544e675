import { strictEqual } from 'node:assert';
import { fuzzText } from '@linkworks/tooling/testing';
import { expect } from 'vitest';
import { compile, escapePattern } from '../src/index.js';
import { PATTERN_READERS, refusalOf, verdict } from './helpers.js';
import { faultAt, referenceLength } from './reference.js';

const TEXTS = ['', 'Orc2', 'orc', 'd-x]', '[tag] ſ', '😁σ\ud83d', 'Ło\u0301dź', 'src/a b.ts'];
const OPTIONS = [
  {},
  { ignoreCase: true },
  { ignoreAccents: true },
  { whole: true },
  { ignoreCase: true, ignoreAccents: true, whole: true },
];
const SAMPLES = {
  classes: ['Orc[1-3]', '[a-c-e][-f-d]x]', '[[]tag] [R-T]', '[😀-😎]Σ\ud83d', 'l[o\u0300-ö]d'],
  glob: [
    '?rc[![:alpha:]]',
    '[]a-c-e][\\]-]*',
    '\\[*] [^[.a.]-r[=b=]]',
    '*[😀-😎]*Σ?',
    'l*o\u0301*ź',
    's*/*.ts',
  ],
};

for (const syntax of ['classes', 'glob'] as const) {
  fuzzText(`patterns in the syntax of ${syntax}`, {
    samples: SAMPLES[syntax],
    errorName: 'PatternError',
    runs: 200,
    run(pattern) {
      if ([...pattern].length > 65_536) compile(pattern, { syntax });

      const position = faultAt(pattern, { syntax });
      if (position !== undefined) {
        for (const [, read] of PATTERN_READERS) {
          expect(refusalOf(() => read(pattern, { syntax })).position).toBe(position);
        }
        compile(pattern, { syntax });
      }

      for (const options of OPTIONS.map((flags) => ({ ...flags, syntax }))) {
        // From here on, a refusal is a bug.
        expect(() => compile(pattern, options)).not.toThrow();
        const [matcher, lengthOf] = [compile(pattern, options), referenceLength(pattern, options)];
        for (const text of [...TEXTS, pattern]) {
          const length = lengthOf(text);
          strictEqual(verdict(pattern, text, options), length !== undefined);
          strictEqual(matcher.matchLength(text), length);
        }
        expect(verdict(escapePattern(pattern, options), pattern, options)).toBe(true);
      }
    },
  });
}
