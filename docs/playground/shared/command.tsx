import type { ReactNode } from 'react';
import { useMessage } from './message.js';

/** Reads a form's field by its name. A menu with nothing to choose gives ''. */
export type ReadField = (name: string) => string;

interface CommandProps {
  action: string;
  /** Returns the message to show, or throws an error to show instead. */
  run: (field: ReadField) => string;
  /** Whether quick clicks each run the command. Otherwise a double click runs it once. */
  repeatable?: boolean;
  children: ReactNode;
}

/** A row of fields that makes one call, with its message below. */
export function Command({ action, run, repeatable, children }: CommandProps): ReactNode {
  const [message, report] = useMessage();

  function submit(form: HTMLFormElement): string {
    const invalid = form.querySelector<HTMLInputElement>('input:invalid');
    invalid?.focus();
    if (invalid) throw new Error(invalid.validationMessage);
    const data = new FormData(form);
    return run((name) => (data.get(name) ?? '') as string);
  }

  return (
    <form
      aria-label={action}
      data-repeatable={repeatable || undefined}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        report(() => submit(event.currentTarget));
      }}
    >
      <div className="fields">
        {children}
        <button>{action}</button>
      </div>
      {message}
    </form>
  );
}
