import type { InputHTMLAttributes, ReactNode, SelectHTMLAttributes } from 'react';

export function Field({
  label,
  ...input
}: { label: string } & InputHTMLAttributes<HTMLInputElement>): ReactNode {
  return (
    <label>
      <span>{label}</span>
      <input autoComplete="off" autoCapitalize="off" spellCheck={false} {...input} />
    </label>
  );
}

type ChoiceProps = {
  label: string;
  choices: readonly string[];
} & SelectHTMLAttributes<HTMLSelectElement>;

export function Choice({ label, choices, ...select }: ChoiceProps): ReactNode {
  return (
    <label>
      <span>{label}</span>
      <select {...select}>
        {choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    </label>
  );
}

interface SwitchProps<T> {
  label: string;
  choices: readonly T[];
  chosen: T;
  choose: (choice: T) => void;
}

/** A choice made of buttons, which unlike a menu leave the arrow keys to the game. */
export function Switch<T extends string>({
  label,
  choices,
  chosen,
  choose,
}: SwitchProps<T>): ReactNode {
  return (
    <div role="group" aria-label={label}>
      <small>{label}</small>
      <div className="row">
        {choices.map((choice) => (
          <button key={choice} aria-pressed={choice === chosen} onClick={() => choose(choice)}>
            {choice}
          </button>
        ))}
      </div>
    </div>
  );
}

export function Toggle(props: {
  label: string;
  on: boolean;
  set: (on: boolean) => void;
}): ReactNode {
  return (
    <label className="toggle">
      <input
        type="checkbox"
        checked={props.on}
        onChange={(event) => props.set(event.target.checked)}
      />
      {props.label}
    </label>
  );
}

/** Never `disabled`, which would throw a keyboard user's focus away at the last undo. */
export function UndoButton({ possible, undo }: { possible: boolean; undo: () => void }): ReactNode {
  return (
    <button aria-disabled={!possible} onClick={undo}>
      Undo
    </button>
  );
}

interface CommandProps {
  action: string;
  /** Gets a function that reads a field by its name. */
  run: (field: (name: string) => string) => void;
  children: ReactNode;
}

/** A row of fields that makes one call. The engine, not the browser, judges the values. */
export function Command({ action, run, children }: CommandProps): ReactNode {
  return (
    <form
      className="command"
      aria-label={action}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        run((name) => data.get(name) as string);
      }}
    >
      {children}
      <button>{action}</button>
    </form>
  );
}

export function Stats({ values }: { values: Record<string, number> }): ReactNode {
  return (
    <dl className="stats">
      {Object.entries(values).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value.toLocaleString('en-US')}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Message({ error, children }: { error?: string; children?: ReactNode }): ReactNode {
  return (
    <p role="status" className={error === undefined ? 'message' : 'message error'}>
      {error ?? children}
    </p>
  );
}
