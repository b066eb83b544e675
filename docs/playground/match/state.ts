import { nationalDex } from '@linkworks/pokedex/data';
import { literal } from '../shared/code.js';
import { History } from '../shared/history.js';

const SPECIES_LINES = nationalDex()
  .map(({ name }) => name)
  .join('\n');

export const SYNTAXES = ['classes', 'glob'] as const;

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

/** The code for a search. Searches do not build on each other, so it is generated afresh. */
export function programOf({ pattern, lines, ...options }: Search): string {
  const names =
    lines === SPECIES_LINES
      ? `import { nationalDex } from "@linkworks/pokedex/data";

const names = nationalDex().map(({ name }) => name);`
      : `\nconst names = ${literal(namesIn(lines))};`;
  return `import { compile } from "@linkworks/match";
${names}
const options = ${literal(options)};
const matcher = compile(${literal(pattern)}, options);

console.log(matcher.filter(names).join("\\n"));`;
}
