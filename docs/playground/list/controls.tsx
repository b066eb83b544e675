import type { ReactNode } from 'react';
import { Command, type ReadField } from '../shared/command.js';
import { ChoiceField, Field } from '../shared/fields.js';
import { useMessage } from '../shared/message.js';
import type { Handle } from './list-pair.js';
import {
  append,
  insert,
  move,
  pointCursor,
  remove,
  split,
  stepCursor,
  take,
} from './operations.js';

const PLACES: Record<string, (selected: string, value: string) => string> = {
  'after it': (selected, value) => insert(selected, 'insertAfter', value),
  'before it': (selected, value) => insert(selected, 'insertBefore', value),
  'end of a': (_, value) => append('a', value),
  'end of b': (_, value) => append('b', value),
};

interface ButtonsProps {
  label: string;
  actions: Record<string, () => string>;
  repeatable?: true;
}

function Buttons(props: ButtonsProps): ReactNode {
  const [message, report] = useMessage();
  return (
    <div role="group" aria-label={props.label} data-repeatable={props.repeatable}>
      <div className="buttons">
        {Object.entries(props.actions).map(([label, action]) => (
          <button key={label} onClick={() => report(action)}>
            {label}
          </button>
        ))}
      </div>
      {message}
    </div>
  );
}

/** The buttons that act on the selected handle and on the cursor. */
export function Controls({ selected: { name, node } }: { selected: Handle }): ReactNode {
  function add(field: ReadField): string {
    const value = field('value').trim();
    if (value === '') throw new Error('Value needs some text to show in the node.');
    return PLACES[field('place')]!(name, value);
  }

  return (
    <section className="card tight">
      <h2>
        With <code className="handle-name">{name}</code>, the handle of {node.value}
      </h2>
      <Buttons
        label="Handle"
        actions={{
          'Move to front': () => move(name, 'moveToFront'),
          'Move to back': () => move(name, 'moveToBack'),
          Remove: () => remove(name),
          'Take across': () => take(name),
          'Split before': () => split(name),
          'Cursor here': () => pointCursor(name),
        }}
      />
      <Command action="Insert" run={add}>
        <Field label="Value" name="value" defaultValue="Pisa" />
        <ChoiceField label="Where" name="place" choices={Object.keys(PLACES)} />
      </Command>
      <Buttons
        label="Cursor"
        repeatable
        actions={{
          'Cursor back': () => stepCursor('movePrevious'),
          'Cursor forward': () => stepCursor('moveNext'),
        }}
      />
    </section>
  );
}
