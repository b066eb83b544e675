import { fstatSync, statSync, type BigIntStats } from 'node:fs';
import type { CommandContext } from './command.js';
import { UsageError, causeOf, failure } from './failure.js';
import { checkNeeds, type Flags } from './flags.js';
import { readSave } from './read-file.js';
import { checkSavePath, contentsOf, encodeSave, rescueSave, writeSave } from './save-file.js';

export const SAVE_FLAGS: Flags = {
  file: {
    value: 'FILE',
    help: 'resume FILE if it exists, and save to it',
    conflicts: ['load', 'save'],
  },
  load: { value: 'FILE', help: 'resume what was saved in FILE' },
  save: { value: 'FILE', help: 'write FILE at the end, even after Ctrl+C' },
};

/** What a command knows when it starts its game. */
export interface StartContext extends CommandContext {
  /** The parsed but unchecked contents of the save to resume, if there is one. */
  readonly snapshot: unknown;
}

/** A path, or an open stream. */
type File = string | number;

function statOf(file: File): BigIntStats | undefined {
  return typeof file === 'number'
    ? fstatSync(file, { bigint: true })
    : statSync(file, { bigint: true, throwIfNoEntry: false });
}

function isSameFile(a: File, b: File | undefined): boolean {
  const [first, second] = [statOf(a), b === undefined ? undefined : statOf(b)];
  return first !== undefined && first.dev === second?.dev && first.ino === second.ino;
}

/** One run's use of {@link SAVE_FLAGS}: `start`, then `prepare` if it means to `save`. */
export class Saves {
  /** Where the game is saved, if anywhere. */
  readonly path: string | undefined;
  readonly #loadPath: string | undefined;
  readonly #context: CommandContext;
  readonly #known: Flags;
  /** What `path` held at start-up, unless replacing even that would be a loss. */
  #replaceable: Buffer | undefined;

  constructor(context: CommandContext) {
    const { flags } = context;
    this.#context = context;
    this.#known = context.knownFlags;
    this.path = flags.get('file') ?? flags.get('save');
    // Read before the load is, so that a save in between counts as a change.
    this.#replaceable = this.path === undefined ? undefined : contentsOf(this.path);
    this.#loadPath = flags.has('file') && this.#replaceable ? this.path : flags.get('load');
  }

  /** Makes the game. When `--file` resumes one, `create` sees no flag that would start another. */
  start<Game>(create: (context: StartContext) => Game): Game {
    const [context, path] = [this.#context, this.#loadPath];
    if (path === undefined) {
      // Checked only here, because a resumed game ignores the flags that would start a new one.
      checkNeeds(context.flags, this.#known);
      return create({ ...context, snapshot: undefined });
    }

    const snapshot = readSave(path);
    const unused = context.flags.names.filter(
      (name) => !(name in SAVE_FLAGS) && this.#known[name]?.conflicts?.includes('load'),
    );
    if (context.interactive) {
      for (const name of unused) context.warn(`resuming ${path}, so --${name} is not used`);
    }
    const flags = context.flags.without(unused);
    try {
      return create({ ...context, flags, snapshot });
    } catch (error) {
      // Only a refused snapshot carries the path of a field.
      const isAboutSave = (error as { path?: string }).path !== undefined;
      throw isAboutSave ? failure(`load ${path}`, error) : error;
    }
  }

  /**
   * Finds out before play that a save can be written, and would not replace an input.
   *
   * @param reads - Files that the command reads, besides those that its flags name.
   * @param mayReplace - Whether a file that was not loaded is fair to replace, as a script expects.
   */
  prepare({ reads = [] as readonly string[], mayReplace = false } = {}): void {
    const { path } = this;
    if (path === undefined) return;
    checkSavePath(path);
    if (!this.#replaceable) return;

    const { flags } = this.#context;
    const refuse = (file: File, use: string): void => {
      if (isSameFile(path, file)) throw new UsageError(`the save would replace ${path}, ${use}`);
    };
    refuse(0, 'which is the standard input');
    refuse(1, 'which is the standard output');
    for (const file of reads) refuse(file, 'which this command reads');
    for (const name of flags.names) {
      const isInput = this.#known[name]?.value === 'FILE' && !(name in SAVE_FLAGS);
      if (isInput) refuse(flags.get(name)!, `which --${name} reads`);
    }

    if (mayReplace || isSameFile(path, this.#loadPath)) return;
    if (this.#loadPath === undefined) {
      throw new UsageError(`${path} exists: resume it with --file, or save to a new file`);
    }
    this.#replaceable = undefined;
  }

  /** Saves, if there is somewhere to. Gives `false` after saying why it could not. */
  save(takeSnapshot: () => unknown, { backUp = false } = {}): boolean {
    const { path } = this;
    const { warn } = this.#context;
    if (path === undefined) return true;
    let bytes: Buffer | undefined;
    try {
      const snapshot = takeSnapshot();
      if (snapshot === undefined) {
        warn(`set-up was not finished, so ${path} was not written`);
        return true;
      }
      bytes = encodeSave(snapshot);
      const kept = writeSave(path, bytes, backUp ? undefined : this.#replaceable);
      if (kept)
        warn(
          backUp
            ? `the old save is kept as ${kept}`
            : `${path} held other work, which is kept as ${kept}`,
        );
      this.#replaceable = bytes;
      return true;
    } catch (error) {
      warn(failure(`save to ${path}`, error).message);
    }
    try {
      if (bytes) warn(`the game is saved as ${rescueSave(path, bytes)} instead`);
    } catch (error) {
      warn(`nor to the temp folder: ${causeOf(error)}`);
    }
    return false;
  }
}
