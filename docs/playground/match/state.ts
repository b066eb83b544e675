import { PrefixIndex, compile, type Matcher } from '@linkworks/match';
import { nationalDex } from '@linkworks/pokedex/data';
import { literal } from '../shared/code.js';
import { History } from '../shared/history.js';

const SPECIES = nationalDex();
const SPECIES_LINES = SPECIES.map(({ name }) => name).join('\n');

export const SYNTAXES = ['classes', 'glob'] as const;

const WEIGHTS = new Map(SPECIES.map(({ name, weight }) => [name, weight]));

interface Ranking {
  rank: (name: string) => number;
  /** The same function as code, with any line that must come before it. */
  code: string;
  /** What the name was ranked by, to show beside it. */
  describe: (name: string) => string;
}

export const RANKINGS = {
  'heaviest first': {
    rank: (name) => WEIGHTS.get(name) ?? 0,
    code: `const weights = new Map(nationalDex().map(({ name, weight }) => [name, weight]));
const rank = (name) => weights.get(name) ?? 0;`,
    describe: (name) => `${WEIGHTS.get(name) ?? '?'} kg`,
  },
  'shortest first': {
    rank: (name) => -name.length,
    code: 'const rank = (name) => -name.length;',
    describe: (name) => String(name.length),
  },
} satisfies Record<string, Ranking>;
export type RankingName = keyof typeof RANKINGS;

export interface Query {
  pattern: string;
  syntax: (typeof SYNTAXES)[number];
  ignoreCase: boolean;
  ignoreAccents: boolean;
  whole: boolean;
}

export interface Search extends Query {
  /** The names, one to a line. */
  lines: string;
  /** Absent when the matches are not ranked. */
  ranking?: RankingName | undefined;
}

export const PLAIN_OPTIONS: Omit<Query, 'pattern'> = {
  syntax: 'classes',
  ignoreCase: false,
  ignoreAccents: false,
  whole: false,
};

export const initialState = (): Search => ({
  ...PLAIN_OPTIONS,
  pattern: '[A-C]r',
  lines: SPECIES_LINES,
});

export const history = new History('pattern and names', initialState, (saved: Search) => saved);

export const namesIn = (lines: string): string[] => lines.split('\n').filter((name) => name !== '');

/** Throws if the pattern is not valid. */
export function runSearch({ pattern, lines, ranking, ...options }: Search): {
  matcher: Matcher;
  matches: string[];
} {
  const matcher = compile(pattern, options);
  const names = namesIn(lines);
  if (!ranking) return { matcher, matches: matcher.filter(names) };
  const index = new PrefixIndex(names, { ...options, rank: RANKINGS[ranking].rank });
  return { matcher, matches: index.search(pattern) };
}

/** The code for a search. Searches do not build on each other, so it is generated afresh. */
export function programOf({ pattern, lines, ranking, ...options }: Search): string {
  const isSpecies = lines === SPECIES_LINES;
  const needsDex = isSpecies || ranking === 'heaviest first';
  const start = `import { ${ranking ? 'PrefixIndex' : 'compile'} } from "@linkworks/match";
${needsDex ? 'import { nationalDex } from "@linkworks/pokedex/data";\n' : ''}
const names = ${isSpecies ? 'nationalDex().map(({ name }) => name)' : literal(namesIn(lines))};
const options = ${literal(options)};`;
  if (!ranking) {
    return `${start}
const matcher = compile(${literal(pattern)}, options);

console.log(matcher.filter(names).join("\\n"));`;
  }
  return `${start}
${RANKINGS[ranking].code}
const index = new PrefixIndex(names, { ...options, rank });

console.log(index.search(${literal(pattern)}).join("\\n"));`;
}
