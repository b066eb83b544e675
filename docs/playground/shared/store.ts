import { useSyncExternalStore } from 'react';
import { hash } from './hash.js';

/** Visitors' saved work is under these keys, so they and the stored shapes must stay readable. */
const KEY_PREFIX = 'linkworks-playground-1:';
const UNSAVED = "This browser's storage is full or blocked: a reload will lose your changes.";

const listeners = new Set<() => void>();
/** What is wrong with each store that has a problem, by its name. */
const problems = new Map<string, string>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function notify(): void {
  for (const listener of listeners) listener();
}

/** The checksum detects a damaged value, so that readers need not validate each field. */
const addChecksum = (json: string): string => `${hash(json)} ${json}`;

function verifyChecksum(text: string): string {
  const json = text.slice(text.indexOf(' ') + 1);
  if (addChecksum(json) !== text) throw new Error('The checksum is wrong');
  return json;
}

interface StoreOptions<T> {
  /** Ever smaller parts of a value. The first that fits is stored, and the whole stays in memory. */
  toStore?: (value: T) => Iterable<T>;
  /** Makes a value from what this or an earlier release stored, or throws if it cannot be used. */
  fromStored?: (stored: T) => T;
}

/** A JSON value that is kept in `localStorage`, and synchronised between windows. */
export class Store<T> {
  readonly #name: string;
  readonly #options: StoreOptions<T>;
  #value: T;
  /** The stored form of `#value`, or `undefined` if it is not stored. */
  #text: string | undefined;
  #externalChanges = 0;

  /** @param name - The storage key, after the prefix. Warnings also call the value by it. */
  constructor(name: string, initial: T, options: StoreOptions<T> = {}) {
    this.#name = name;
    this.#options = options;
    this.#value = initial;
    try {
      this.#read(localStorage.getItem(KEY_PREFIX + name));
    } catch {
      problems.set(name, UNSAVED);
    }
    addEventListener('storage', ({ key, newValue }) => {
      // A `broadcast` removes the text and stores it again, which is no change if this window has it.
      if (key !== KEY_PREFIX + name || newValue === null || newValue === this.#text) return;
      this.#read(newValue);
      this.#externalChanges++;
      notify();
    });
  }

  get value(): T {
    return this.#value;
  }

  /** How many times another window has changed the value. */
  get externalChanges(): number {
    return this.#externalChanges;
  }

  /** Makes every window take this window's value. */
  broadcast(): void {
    // Storing the text that is already there would fire no event.
    localStorage.removeItem(KEY_PREFIX + this.#name);
    this.set(this.#value);
  }

  set(value: T): void {
    this.#value = value;
    this.#text = this.#write(this.#options.toStore?.(value) ?? [value]);
    if (this.#text === undefined) problems.set(this.#name, UNSAVED);
    else problems.delete(this.#name);
    notify();
  }

  /** Stores the first value that the browser accepts, and returns its stored form. */
  #write(values: Iterable<T>): string | undefined {
    for (const value of values) {
      try {
        const text = addChecksum(JSON.stringify(value));
        localStorage.setItem(KEY_PREFIX + this.#name, text);
        return text;
      } catch {
        // The next value is smaller.
      }
    }
    return undefined;
  }

  #read(text: string | null): void {
    if (text === null) return;
    try {
      const stored = JSON.parse(verifyChecksum(text)) as T;
      this.#value = this.#options.fromStored?.(stored) ?? stored;
      this.#text = text;
      problems.delete(this.#name);
    } catch {
      problems.set(this.#name, `Your saved ${this.#name} could not be read, so it starts afresh.`);
    }
  }
}

/** Reads from stores, and renders again when the answer changes. */
export function useStored<T>(read: () => T): T {
  return useSyncExternalStore(subscribe, read);
}

/** What a visitor should know about the saving of their work, or '' if all is well. */
export function storageWarning(): string {
  return [...new Set(problems.values())].join(' ');
}
