import { useState, useSyncExternalStore } from 'react';

interface Engine {
  readonly revision: number;
  clone(): this;
}

/** A new engine, and the program that makes the same one under the name `variable`. */
export interface Opening<E> {
  engine: E;
  variable: string;
  code: string;
}

/** One state of a game. A change makes a new moment on a clone, so undo only steps back. */
interface Moment<E> extends Opening<E> {
  previous?: Moment<E>;
  /** Why the last call was refused. */
  error?: string;
}

type Methods<E> = {
  [K in keyof E as E[K] extends (...args: never[]) => unknown ? K : never]: E[K];
};
type Signature<F> = F extends (...args: infer A) => infer R ? { args: A; result: R } : never;

/** A value as source code. */
export function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${literal(field)}`);
  return fields.length === 0 ? '{}' : `{ ${fields.join(', ')} }`;
}

/** A game with undo, and with the code that replays it. Every change goes through `call`. */
export class GameHistory<E extends Engine> {
  #now: Moment<E>;
  readonly #listeners = new Set<() => void>();

  constructor(opening: Opening<E>) {
    this.#now = opening;
  }

  get now(): Moment<E> {
    return this.#now;
  }

  /** Calls a method and records it. Returns its result, or `undefined` if it was refused. */
  call<K extends keyof Methods<E> & string>(
    method: K,
    ...args: Signature<Methods<E>[K]>['args']
  ): Signature<Methods<E>[K]>['result'] | undefined {
    const previous = { ...this.#now, error: undefined };
    const { variable } = previous;
    const engine = previous.engine.clone();
    try {
      const result = (engine[method] as (...args: unknown[]) => never)(...(args as unknown[]));
      const code = `${previous.code}\n${variable}.${method}(${literal(args).slice(1, -1)});`;
      this.#go(engine.revision === 0 ? previous : { engine, variable, code, previous });
      return result;
    } catch (error) {
      const { code, message } = error as Error & { code: string };
      this.#go({ ...previous, error: `${code}: ${message}` });
      return undefined;
    }
  }

  undo(): void {
    this.#go(this.#now.previous ?? this.#now);
  }

  restart(opening: Opening<E>): void {
    this.#go(opening);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  #go(moment: Moment<E>): void {
    this.#now = moment;
    for (const listener of this.#listeners) listener();
  }
}

export function useHistory<E extends Engine>(open: () => Opening<E>): GameHistory<E> {
  const [history] = useState(() => new GameHistory(open()));
  useSyncExternalStore(history.subscribe, () => history.now);
  return history;
}
