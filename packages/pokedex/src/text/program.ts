import { BadToken, type Program } from '@linkworks/engine-kit/text';
import { PokedexError, check } from '../rules/errors.js';
import { Pokedex } from '../rules/pokedex.js';
import type { PokedexSnapshot } from '../rules/snapshot.js';
import type { NewEntry } from '../rules/species.js';
import { MENU, runCommand } from './commands.js';
import { checkDialect, type Dialect } from './format.js';
import { TypedInput } from './typed-input.js';

/** How a console starts. With no options, it has an empty Pokedex and the `spec` dialect. */
export interface ConsoleOptions {
  /** A Pokedex to resume. It cannot be given with `species`. */
  snapshot?: unknown;
  /** The species to start with, such as `nationalDex()`. */
  species?: Iterable<NewEntry> | undefined;
  /** How details are printed. `spec` by default. */
  dialect?: Dialect | undefined;
  /** Whether a person is typing. Every engine's console takes it; this one prints the same anyway. */
  interactive?: boolean | undefined;
}

function startingPokedex({ snapshot, species }: ConsoleOptions): Pokedex {
  if (snapshot === undefined) return new Pokedex(species);
  if (species === undefined) return Pokedex.fromSnapshot(snapshot);
  throw new PokedexError('INVALID_ARGUMENT', 'Give snapshot or species, not both');
}

/**
 * @param onTerminal - Whether to refuse mistyped words such as `print`. That means waiting for the end
 * of each word, so it is separate from `interactive`, whose callers may send one key at a time.
 */
export function createProgram(
  options: ConsoleOptions,
  onTerminal = false,
): Program<PokedexSnapshot> {
  const { interactive = false } = check.object(options, 'options');
  check.boolean(interactive, 'interactive');
  const dialect = checkDialect(options.dialect);
  const dex = startingPokedex(options);

  return {
    *run(scanner, output) {
      const input = onTerminal ? new TypedInput(scanner) : scanner;
      const session = { dex, dialect, onTerminal, input, output };
      while (true) {
        output.print(MENU);
        const key = yield* input.character();
        if (key === 'q') return 0;
        if (key instanceof BadToken) {
          output.warn(key.message);
          continue;
        }
        const line = scanner.lineNumber;
        try {
          yield* runCommand(key, session);
        } catch (error) {
          if (!(error instanceof PokedexError)) throw error;
          output.warn(`line ${line}: ${error.message}`);
        }
      }
    },
    snapshot: () => dex.snapshot(),
  };
}
