import { compile, type Matcher, type MatchOptions } from '@linkworks/match';
import { nationalDex } from '@linkworks/pokedex/data';
import { useState, type ReactNode } from 'react';
import { CodeCard } from '../shared/code-card.js';
import { Field, Message, Toggle } from '../shared/controls.js';
import { literal } from '../shared/history.js';
import './match.css';

const SUGGESTIONS = ['Char', '[A-C]r', 'Pi[ck][ah]', 'Nidoran[♀♂]', '[f-d]'];
const SPECIES_NAMES = nationalDex().map(({ name }) => name);

function tryCompile(pattern: string, options: MatchOptions): { matcher?: Matcher; error?: string } {
  try {
    return { matcher: compile(pattern, options) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

/** Marks the part that the pattern took: the shortest start of the name that still matches. */
function Match({ name, matcher }: { name: string; matcher: Matcher }): ReactNode {
  let taken = '';
  for (const character of name) {
    if (matcher.test(taken)) break;
    taken += character;
  }
  return (
    <li>
      <mark>{taken}</mark>
      {name.slice(taken.length)}
    </li>
  );
}

export function MatchPanel(): ReactNode {
  const [pattern, setPattern] = useState('[A-C]r');
  const [ignoreCase, setIgnoreCase] = useState(false);
  const [whole, setWhole] = useState(false);
  const [lines, setLines] = useState(() => SPECIES_NAMES.join('\n'));

  const names = lines.split('\n').filter((name) => name !== '');
  const { matcher, error } = tryCompile(pattern, { ignoreCase, whole });
  const matches = matcher?.filter(names) ?? [];
  const code = `import { compile } from "@linkworks/match";

const matcher = compile(${literal(pattern)}, ${literal({ ignoreCase, whole })});
const matches = (names) => matcher.filter(names);`;

  return (
    <>
      <section className="card">
        <Field
          label="Pattern"
          className="pattern"
          value={pattern}
          aria-invalid={!matcher}
          onChange={(event) => setPattern(event.target.value)}
        />
        <div className="row">
          <Toggle label="Ignore case" on={ignoreCase} set={setIgnoreCase} />
          <Toggle label="Whole name" on={whole} set={setWhole} />
        </div>
        <div className="row">
          <small>Try</small>
          {SUGGESTIONS.map((suggestion) => (
            <button key={suggestion} onClick={() => setPattern(suggestion)}>
              <code>{suggestion}</code>
            </button>
          ))}
        </div>
        <Message error={error}>
          {matches.length} of {names.length} names match.
        </Message>
        <ul className="matches" aria-label="Matches" tabIndex={0}>
          {matcher &&
            matches.map((name, index) => <Match key={index} name={name} matcher={matcher} />)}
        </ul>
      </section>
      <aside>
        <section className="card">
          <label>
            <span>Names, one to a line</span>
            <textarea
              rows={10}
              spellCheck={false}
              value={lines}
              onChange={(event) => setLines(event.target.value)}
            />
          </label>
        </section>
        <CodeCard code={code} />
      </aside>
    </>
  );
}
