/** Adds a line to the program that a tab shows. */
export type WriteCode = (line: string) => void;

/** A value as source code. */
export function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${literal(field)}`);
  return fields.length === 0 ? '{}' : `{ ${fields.join(', ')} }`;
}

/** Wraps an engine in a proxy that also writes each method call as `variable.method(…);`. */
export function recordCalls<E extends object>(engine: E, variable: string, write: WriteCode): E {
  return new Proxy(engine, {
    get(_, key: string) {
      const member: unknown = Reflect.get(engine, key);
      if (typeof member !== 'function') return member;
      return (...args: unknown[]): unknown => {
        write(`${variable}.${key}(${args.map(literal).join(', ')});`);
        return member.apply(engine, args);
      };
    },
  });
}
