// Printing and deep equality cannot see private fields, so these properties show them the items.
// The constructor adds them: a method keyed by `Symbol.for` would stop the class being tree-shaken.

const INSPECT = /* @__PURE__ */ Symbol.for('nodejs.util.inspect.custom');
/** Where deep equality finds the items of a subclass that has taken the name `items`. */
const SPARE_KEY = /* @__PURE__ */ Symbol('items');

/** Deep equality sees only own enumerable properties. Assigning to this one replaces it. */
const ITEMS: PropertyDescriptor = {
  enumerable: true,
  configurable: true,
  get(this: Iterable<unknown>) {
    return [...this];
  },
  set(this: object, value: unknown) {
    Object.defineProperty(this, 'items', { value, writable: true });
  },
};

type Inspect = (value: unknown, options: object) => string;

/** An item may refer to its index, and Node cannot detect a cycle through a custom printer. */
const beingShown = /* @__PURE__ */ new Set<object>();

/** A getter, because Node reads it from a Proxy's target, but calls the result on the Proxy. */
const PRINTER: PropertyDescriptor = {
  configurable: true,
  get(this: Iterable<unknown>) {
    return (depth: number | null, options: object, inspect: Inspect): string => {
      if (beingShown.has(this)) return '[Circular]';
      beingShown.add(this);
      try {
        const items = [...this];
        return `PrefixIndex(${items.length}) ${inspect(items, { ...options, depth })}`;
      } finally {
        beingShown.delete(this);
      }
    };
  },
  set(this: object, value: unknown) {
    Object.defineProperty(this, INSPECT, { value, configurable: true, writable: true });
  },
};

/** Makes an index print and compare by its items. It keeps a subclass's own definitions. */
export function exposeItems(index: Iterable<unknown>, isSubclass: boolean): void {
  if (isSubclass) Object.defineProperty(index, SPARE_KEY, ITEMS);
  if (!('items' in index)) Object.defineProperty(index, 'items', ITEMS);
  if (INSPECT in index) return;
  // This goes on the prototype, as Jest compares even the own symbols that are not enumerable.
  Reflect.defineProperty(Object.getPrototypeOf(index) as object, INSPECT, PRINTER);
}
