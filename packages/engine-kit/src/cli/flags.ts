import { parseArgs } from 'node:util';
import { quote } from '../quote.js';
import { UsageError } from './failure.js';

export interface Flag {
  /** What `--help` calls the flag's value, such as `FILE`. A flag without one is a switch. */
  readonly value?: string;
  readonly short?: string;
  readonly help: string;
  /** Whether it may be given more than once. */
  readonly repeatable?: boolean;
  /** Whether its value may be empty, or just a dash. */
  readonly mayBeBlank?: boolean;
  /** Flags that cannot be given with this one. */
  readonly conflicts?: readonly string[];
  /** A flag that must be given with this one. */
  readonly needs?: string;
}

export type Flags = Readonly<Record<string, Flag>>;

/** The flags that were given on a command line. A switch has the value `''`. */
export class FlagValues {
  constructor(private readonly values: ReadonlyMap<string, readonly string[]>) {}

  get names(): string[] {
    return [...this.values.keys()];
  }

  has(name: string): boolean {
    return this.values.has(name);
  }

  get(name: string): string | undefined {
    return this.getAll(name)[0];
  }

  /** Every value of a repeatable flag, in order. */
  getAll(name: string): readonly string[] {
    return this.values.get(name) ?? [];
  }

  /**
   * A flag's value, converted by `parse`, or `undefined` if the flag was not given. `parse` refuses
   * a value by returning `undefined`, and the error then says that the flag must be `expected`.
   */
  parse<T>(name: string, expected: string, parse: (text: string) => T | undefined): T | undefined {
    const text = this.get(name);
    if (text === undefined) return undefined;
    const value = parse(text);
    if (value !== undefined) return value;
    throw new UsageError(`--${name} must be ${expected}, got ${quote(text)}`);
  }

  /** The value of a flag that takes one of a few lower-case names, in any letter case. */
  choice<T extends string>(
    name: string,
    choices: readonly T[],
    format: (choice: T) => string = String,
  ): T | undefined {
    const find = (text: string): T | undefined => choices.find((c) => c === text.toLowerCase());
    return this.parse(name, `one of ${choices.map(format).join(', ')}`, find);
  }

  without(names: readonly string[]): FlagValues {
    return new FlagValues(new Map([...this.values].filter(([name]) => !names.includes(name))));
  }
}

type Token = NonNullable<ReturnType<typeof parseArgs>['tokens']>[number];

function tokenize(args: string[], flags: Flags): Token[] {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, short }]) => [
      name,
      { type: value ? ('string' as const) : ('boolean' as const), ...(short && { short }) },
    ]),
  );
  // Not strict, because Node's own messages run to several lines and differ between releases.
  return parseArgs({ args, options, strict: false, tokens: true }).tokens;
}

/** The arguments that are neither flags nor their values, each with its place in `args`. */
export function operandsOf(args: string[], flags: Flags): { value: string; index: number }[] {
  return tokenize(args, flags).filter((token) => token.kind === 'positional');
}

export function parseFlags(args: string[], flags: Flags): FlagValues {
  const values = new Map<string, string[]>();
  for (const token of tokenize(args, flags)) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value = '', inlineValue } = token;
    if (!Object.hasOwn(flags, name)) throw new UsageError(`unknown option ${quote(rawName)}`);
    const { value: wanted, repeatable, mayBeBlank } = flags[name]!;
    const isMissing = value === '' || (!inlineValue && value.startsWith('-'));
    const isBlank = token.value === '' || value === '-';
    if (wanted && isMissing && !(mayBeBlank && isBlank))
      throw new UsageError(`${rawName} needs a value: ${rawName} ${wanted}`);
    if (!wanted && inlineValue) throw new UsageError(`${rawName} takes no value`);
    if (values.has(name) && !repeatable) throw new UsageError(`${rawName} was given twice`);
    values.set(name, [...(values.get(name) ?? []), value]);
  }
  for (const name of values.keys()) {
    const conflict = flags[name]!.conflicts?.find((other) => values.has(other));
    if (conflict) throw new UsageError(`--${name} cannot be used with --${conflict}`);
  }
  return new FlagValues(values);
}

/** Refuses a flag that was given without the flag that it needs. */
export function checkNeeds(values: FlagValues, flags: Flags): void {
  for (const name of values.names) {
    const { needs } = flags[name]!;
    if (needs && !values.has(needs)) throw new UsageError(`--${name} needs --${needs}`);
  }
}
