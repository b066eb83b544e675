// Deep equality, as in `assert` and Vitest, compares only own enumerable properties. So each list
// gets an own getter, `items`, that returns its values.

const VALUES: PropertyDescriptor = {
  enumerable: true,
  get(this: { toArray(): unknown[] }) {
    return this.toArray();
  },
};

/**
 * The same getter, but a subclass can replace it by declaring or assigning a field named `items`.
 */
const REPLACEABLE_VALUES: PropertyDescriptor = {
  ...VALUES,
  configurable: true,
  set(this: object, value: unknown) {
    Object.defineProperty(this, 'items', { value, writable: true });
  },
};

const SPARE_KEY = Symbol('values');

/** Adds the getter. A subclass may replace `items`, so it gets a second getter under a symbol. */
export function exposeValues(list: object, isSubclass: boolean): void {
  if (!isSubclass) {
    Object.defineProperty(list, 'items', VALUES);
    return;
  }
  Object.defineProperty(list, SPARE_KEY, VALUES);
  if (!('items' in list)) Object.defineProperty(list, 'items', REPLACEABLE_VALUES);
}
