import type { WriteCode } from './code.js';
import { latestSteps, migrate, withStep, withoutLastStep, type Step, type Steps } from './steps.js';
import { Store } from './store.js';

/** The default storage budget of one history. All five must fit in the 5 MiB that WebKit gives. */
const MAX_BYTES = 700_000;

/** Creates a starting state, and writes the code that creates the same state. */
export type StateFactory<S> = (write: WriteCode) => S;

function createStep<S>(label: string, create: StateFactory<S>): Step {
  const lines: string[] = [];
  const json = JSON.stringify(create((line) => lines.push(line)));
  return { label, json, code: lines.join('\n') };
}

/** A tab's undo history, with the state and the generated code after each step. */
export class History<S> {
  readonly #steps: Store<Steps>;
  readonly #revive: (json: string) => S;
  #cached: { step: Step; state: S } | undefined;

  /**
   * @param revive - Makes a state from its parsed JSON.
   * @param maxBytes - Older steps that do not fit in this much storage are lost at a reload.
   */
  constructor(
    name: string,
    create: StateFactory<S>,
    revive: (saved: never) => S,
    { maxBytes = MAX_BYTES } = {},
  ) {
    this.#revive = (json) => revive(JSON.parse(json) as never);
    const initial: Steps = { earlier: [], last: createStep('', create) };
    this.#steps = new Store(name, initial, {
      toStore: (steps) => latestSteps(steps, maxBytes),
      fromStored: (stored) => {
        const steps = migrate(stored);
        // This throws if the state cannot be used.
        this.#revive(steps.last.json);
        return steps;
      },
    });
  }

  /** For reading only. It is a new object after each step or undo. */
  get state(): S {
    const step = this.#current;
    if (this.#cached?.step !== step) this.#cached = { step, state: this.#revive(step.json) };
    return this.#cached.state;
  }

  get code(): string {
    return this.#current.code;
  }

  /** What `undo` would take back, if anything. */
  get lastStep(): string | undefined {
    return this.#steps.value.earlier.length > 0 ? this.#current.label : undefined;
  }

  /** Whether the history starts later than the work did, because older steps were not stored. */
  get isTruncated(): boolean {
    return (this.#steps.value.earlier[0] ?? this.#current).label !== '';
  }

  /** How many times another window has changed the history. */
  get externalChanges(): number {
    return this.#steps.externalChanges;
  }

  /**
   * Edits a copy of the state, and returns what `edit` does. An edit that throws, or that changes
   * nothing, adds no step. With `merge`, consecutive steps with the same label become one.
   */
  change<R>(label: string, edit: (draft: S, write: WriteCode) => R, { merge = false } = {}): R {
    const draft = this.#revive(this.#current.json);
    const lines = [this.code];
    const result = edit(draft, (line) => lines.push(line));
    const next = { label, json: JSON.stringify(draft), code: lines.join('\n') };

    const steps = this.#steps.value;
    const past = merge && label === this.lastStep ? withoutLastStep(steps) : steps;
    this.#steps.set(next.json === past.last.json ? past : withStep(past, next));
    return result;
  }

  /** Starts again, as a step that can be undone. Returns `false` if nothing would change. */
  restart(label: string, create: StateFactory<S>): boolean {
    const next = createStep(label, create);
    if (next.json === this.#current.json && next.code === this.code) return false;
    this.#steps.set(withStep(this.#steps.value, next));
    return true;
  }

  /** Takes back the last step, if there is one, and returns its label. */
  undo(): string | undefined {
    const label = this.lastStep;
    if (label !== undefined) this.#steps.set(withoutLastStep(this.#steps.value));
    return label;
  }

  /** Makes every window take this window's history. */
  broadcast(): void {
    this.#steps.broadcast();
  }

  get #current(): Step {
    return this.#steps.value.last;
  }
}
