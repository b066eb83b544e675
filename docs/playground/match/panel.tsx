import type { Matcher } from '@linkworks/match';
import { useMemo, type ReactNode } from 'react';
import { CodeCard } from '../shared/code-card.js';
import { Field, Lines, Switch, Toggle } from '../shared/fields.js';
import { refusal, useMessage } from '../shared/message.js';
import { useStored } from '../shared/store.js';
import { Toolbar } from '../shared/toolbar.js';
import { counted } from '../shared/words.js';
import {
  PLAIN_OPTIONS,
  RANKINGS,
  SYNTAXES,
  history,
  namesIn,
  initialState,
  programOf,
  runSearch,
} from './state.js';
import type { Query, RankingName, Search } from './state.js';
import './match.css';

const TOGGLES = [
  ['ignoreCase', 'Ignore case'],
  ['ignoreAccents', 'Ignore accents'],
  ['whole', 'Whole name'],
] as const;

const SUGGESTIONS: Query[] = [
  { ...PLAIN_OPTIONS, pattern: 'Pi[ck][ah]' },
  { ...PLAIN_OPTIONS, pattern: 'Nidoran[♀♂]' },
  { ...PLAIN_OPTIONS, pattern: 'flabebe', ignoreCase: true, ignoreAccents: true },
  { ...PLAIN_OPTIONS, pattern: '*eon', syntax: 'glob', whole: true },
  { ...PLAIN_OPTIONS, pattern: '[!A-L]???', syntax: 'glob', whole: true },
];

const SYNTAX_HELP = {
  classes: [
    ['[abc]', 'one of these'],
    ['[a-z]', 'one in this range'],
    ['* ? !', 'themselves, as is all else'],
  ],
  glob: [
    ['?', 'any character'],
    ['*', 'any run'],
    ['[a-z]', 'one of'],
    ['[!a-z]', 'none of'],
    ['[[:digit:]]', 'a named class'],
    ['\\*', 'a star'],
  ],
};

const ORDERS = ['as listed', ...(Object.keys(RANKINGS) as RankingName[])] as const;

function trySearch(search: Search): { matcher?: Matcher; matches: string[]; error?: unknown } {
  try {
    return runSearch(search);
  } catch (error) {
    return { matches: [], error };
  }
}

function describe(count: number, dropsRepeats: boolean): string {
  if (count === 0) return 'No name matches.';
  const note = dropsRepeats ? ' The ranked index holds a repeated name only once.' : '';
  return `${counted(count, 'name matches', 'names match')}.${note}`;
}

function Match(props: { name: string; length: number; note: string | undefined }): ReactNode {
  const { name, length, note } = props;
  return (
    <li>
      <mark>{name.slice(0, length)}</mark>
      {name.slice(length)}
      {note && <small> {note}</small>}
    </li>
  );
}

function SyntaxHelp({ syntax }: Pick<Query, 'syntax'>): ReactNode {
  return (
    <ul className="syntax" aria-label="Syntax help">
      {SYNTAX_HELP[syntax].map(([sample, meaning]) => (
        <li key={sample}>
          <code>{sample}</code> {meaning}
        </li>
      ))}
    </ul>
  );
}

export function MatchPanel(): ReactNode {
  const search = useStored(() => history.state);
  const names = namesIn(search.lines);
  const { matcher, matches, error } = useMemo(() => trySearch(search), [search]);
  const ranking = search.ranking && RANKINGS[search.ranking];
  const dropsRepeats = ranking !== undefined && new Set(names).size < names.length;
  const [outcome] = useMessage(
    matcher ? { text: describe(matches.length, dropsRepeats) } : refusal(error),
  );
  const [message, report] = useMessage();

  function edit(label: string, changes: Partial<Search>): void {
    report(
      () => void history.change(label, (draft) => Object.assign(draft, changes), { merge: true }),
    );
  }

  return (
    <>
      <section className="card stage">
        <Toolbar
          stats={{ Names: names.length, Matches: matches.length }}
          history={history}
          initialState={initialState}
          report={report}
        />
        <div>
          {message}
          <Field
            label="Pattern"
            className="pattern"
            value={search.pattern}
            aria-invalid={!matcher}
            onChange={(event) => edit('typing the pattern', { pattern: event.target.value })}
          />
          {outcome}
        </div>
        <ul className="matches" aria-label="Matches" tabIndex={0}>
          {matches.map((name, index) => (
            <Match
              key={index}
              name={name}
              length={matcher!.matchLength(name)!}
              note={ranking?.describe(name)}
            />
          ))}
        </ul>
        <Switch
          label="Rank"
          choices={ORDERS}
          chosen={search.ranking ?? 'as listed'}
          choose={(order) =>
            edit('the change of rank', { ranking: order === 'as listed' ? undefined : order })
          }
        />
        <Switch
          label="Syntax"
          choices={SYNTAXES}
          chosen={search.syntax}
          choose={(syntax) => edit('the change of syntax', { syntax })}
        />
        <SyntaxHelp syntax={search.syntax} />
        <div className="row">
          {TOGGLES.map(([option, label]) => (
            <Toggle
              key={option}
              label={label}
              on={search[option]}
              set={(on) => edit(`"${label}"`, { [option]: on })}
            />
          ))}
        </div>
        <div className="row switch">
          <small>Try</small>
          {SUGGESTIONS.map((query) => (
            <button key={query.pattern} onClick={() => edit(`trying ${query.pattern}`, query)}>
              <code>{query.pattern}</code>
            </button>
          ))}
        </div>
      </section>
      <aside>
        <section className="card">
          <Lines
            label="Names, one to a line"
            rows={10}
            value={search.lines}
            onChange={(event) => edit('editing the names', { lines: event.target.value })}
          />
        </section>
        <CodeCard code={programOf(search)} />
      </aside>
    </>
  );
}
