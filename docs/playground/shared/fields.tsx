import { useState, type ComponentProps, type ReactNode } from 'react';
import { numeral } from './words.js';

const NO_AUTOCORRECT = { autoComplete: 'off', autoCapitalize: 'off', spellCheck: false };

export function Field({ label, ...input }: { label: string } & ComponentProps<'input'>): ReactNode {
  return (
    <label>
      <span>{label}</span>
      <input {...NO_AUTOCORRECT} {...input} />
    </label>
  );
}

export function Lines({
  label,
  ...area
}: { label: string } & ComponentProps<'textarea'>): ReactNode {
  return (
    <label className="lines">
      <span>{label}</span>
      <textarea wrap="off" {...NO_AUTOCORRECT} {...area} />
    </label>
  );
}

interface NumberFieldProps {
  label: string;
  name: string;
  initial: number;
  min?: number;
  max?: number;
}

/**
 * A field for a whole number. Its `Command` refuses anything else, and says what is needed. It is
 * a text input because the browser's number input reports `--3` as blank.
 */
export function NumberField(props: NumberFieldProps): ReactNode {
  const { label, name, initial, min = 1, max = 1_000_000 } = props;
  const [text, setText] = useState(String(initial));
  const isWhole = /^\s*[+-]?\d+\s*$/.test(text);
  const isValid = isWhole && Number(text) >= min && Number(text) <= max;
  const detail = isWhole ? `from ${numeral(min)} to ${numeral(max)}` : `such as ${initial}`;
  const need = `${label} needs a whole number, ${detail}.`;
  return (
    <Field
      ref={(input) => input?.setCustomValidity(isValid ? '' : need)}
      label={label}
      name={name}
      className="number"
      // A phone's number pad may have no minus sign.
      inputMode={min < 0 ? 'text' : 'numeric'}
      aria-invalid={!isValid}
      value={text}
      onChange={(event) => setText(event.target.value)}
    />
  );
}

type ChoiceProps = { label: string; choices: readonly string[] } & ComponentProps<'select'>;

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

interface ChoiceFieldProps {
  label: string;
  name: string;
  choices: readonly string[];
  /** The default. Without it, the first choice is the default. */
  initial?: string;
}

/** A menu in a `Command`. If its choice is no longer offered, it goes back to its default. */
export function ChoiceField({ initial, ...menu }: ChoiceFieldProps): ReactNode {
  const [chosen, setChosen] = useState<string>();
  if (chosen !== undefined && !menu.choices.includes(chosen)) setChosen(undefined);
  const value = chosen ?? initial ?? menu.choices[0] ?? '';
  return <Choice {...menu} value={value} onChange={(event) => setChosen(event.target.value)} />;
}

interface SwitchProps<T> {
  label: string;
  choices: readonly T[];
  chosen: T | undefined;
  /** Not called when the current choice is pressed again. */
  choose: (choice: T) => void;
}

/** A choice made of buttons, which unlike a menu leave the arrow keys to the game. */
export function Switch<T extends string>(props: SwitchProps<T>): ReactNode {
  const { label, choices, chosen, choose } = props;
  return (
    <div className="row switch" role="group" aria-label={label}>
      <small>{label}</small>
      {choices.map((choice) => (
        <button
          key={choice}
          aria-pressed={choice === chosen}
          onClick={choice === chosen ? undefined : () => choose(choice)}
        >
          {choice}
        </button>
      ))}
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
