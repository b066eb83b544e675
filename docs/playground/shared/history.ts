import type { WriteCode } from './code.js';
import { Store } from './store.js';

/** The default storage budget of one history. Chromium gives a site 10 MB in all. */
const MAX_BYTES = 1_000_000;

/** Creates a starting state, and writes the code that creates the same state. */
export type StateFactory<S> = (write: WriteCode) => S;

interface Step {
  /** What the step did, worded to follow "Undo". It is empty for the very first state. */
  label: string;
  /** The state after the step. An engine's `toJSON` gives its snapshot. */
  json: string;
  /** The code that produces this state from the start. */
  code: string;
}

function createStep<S>(label: string, create: StateFactory<S>): Step {
  const lines: string[] = [];
  const json = JSON.stringify(create((line) => lines.push(line)));
  return { label, json, code: lines.join('\n') };
}

/** The latest steps that fit in `maxBytes`. The last step can be undone, however large it is. */
function stepsThatFit(steps: Step[], maxBytes: number): Step[] {
  let bytes = 0;
  const newestToDrop = steps.findLastIndex((step) => {
    // Storage takes two bytes for each UTF-16 unit.
    bytes += 2 * JSON.stringify(step).length;
    return bytes > maxBytes;
  });
  return newestToDrop < steps.length - 2 ? steps.slice(newestToDrop + 1) : steps.slice(-2);
}

/** A tab's undo history, with the state and the generated code after each step. */
export class History<S> {
  readonly #steps: Store<Step[]>;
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
    this.#steps = new Store(name, [createStep('', create)], {
      trim: (steps) => stepsThatFit(steps, maxBytes),
      check: (steps) => steps.forEach(({ json }) => this.#revive(json)),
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
    return this.#steps.value.length > 1 ? this.#current.label : undefined;
  }

  /** Whether the history starts later than the work did, because older steps were not stored. */
  get isTruncated(): boolean {
    return this.#steps.value[0]!.label !== '';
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
    const past = merge && label === this.lastStep ? steps.slice(0, -1) : steps;
    this.#steps.set(next.json === past.at(-1)!.json ? past : [...past, next]);
    return result;
  }

  /** Starts again, as a step that can be undone. Returns `false` if nothing would change. */
  restart(label: string, create: StateFactory<S>): boolean {
    const next = createStep(label, create);
    if (next.json === this.#current.json && next.code === this.code) return false;
    this.#steps.set([...this.#steps.value, next]);
    return true;
  }

  /** Takes back the last step, if there is one, and returns its label. */
  undo(): string | undefined {
    const label = this.lastStep;
    if (label !== undefined) this.#steps.set(this.#steps.value.slice(0, -1));
    return label;
  }

  /** Makes every window take this window's history. */
  broadcast(): void {
    this.#steps.broadcast();
  }

  get #current(): Step {
    return this.#steps.value.at(-1)!;
  }
}
