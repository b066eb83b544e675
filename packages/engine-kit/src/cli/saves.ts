import { isDeepStrictEqual } from 'node:util';
import type { CommandContext } from './command.js';
import { UsageError, attempt, causeOf, failure } from './failure.js';
import { checkNeeds, type Flags } from './flags.js';
import { isSameFile, refuseToReplaceInput } from './output-file.js';
import { lockFile, targetOf, type FileLock } from './replace-file.js';
import {
  decodeSave,
  encodeSave,
  holds,
  keepCopy,
  readSave,
  saveToTempFolder,
  versionOf,
} from './save-file.js';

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

/**
 * Makes a game from the save that `--file` or `--load` names, or else a new one, and returns it
 * with the save's bytes. When a save is resumed, `create` sees no flag that would start a new game.
 */
export function loadGame<Game>(
  context: CommandContext,
  create: (context: StartContext) => Game,
): { game: Game; bytes?: Buffer } {
  const { flags, knownFlags } = context;
  const path = flags.get('file') ?? flags.get('load');
  const bytes = path && attempt(`load ${path}`, () => readSave(path, flags.has('file')));
  if (!bytes) {
    // Checked only here, because a resumed game ignores the flags that would start a new one.
    checkNeeds(flags, knownFlags);
    return { game: create({ ...context, snapshot: undefined }) };
  }

  const snapshot = attempt(`load ${path}`, () => decodeSave(bytes));
  const unused = flags.names.filter(
    (name) => !(name in SAVE_FLAGS) && knownFlags[name]?.conflicts?.includes('load'),
  );
  if (context.interactive) {
    for (const name of unused) context.warn(`resuming ${path}, so --${name} is not used`);
  }
  try {
    return { game: create({ ...context, flags: flags.without(unused), snapshot }), bytes };
  } catch (error) {
    // Only an error about the snapshot has the path of a field.
    const isAboutSave = (error as { path?: string }).path !== undefined;
    throw isAboutSave ? failure(`load ${path}`, error) : error;
  }
}

/** Loads and saves one run's game, as {@link SAVE_FLAGS} ask. Call `start`, `prepare`, then `save`. */
export class Saves {
  /** Where the game is saved, if anywhere. */
  readonly path: string | undefined;
  readonly #context: CommandContext;
  #lock: FileLock | undefined;
  /** The version of the file that may be replaced without a backup. */
  #version: string | undefined;
  /** The bytes that were loaded, if they came from `path`. */
  #loaded: Buffer | undefined;

  constructor(context: CommandContext) {
    this.#context = context;
    this.path = context.flags.get('file') ?? context.flags.get('save');
  }

  /** Call this before `start` to make every other run wait until this one has saved. */
  lock(): void {
    this.#lock = this.#attempt((path) => lockFile(path, this.#context.warn));
  }

  start<Game>(create: (context: StartContext) => Game): Game {
    // Taken before the load, so that a save by another run in between counts as a change.
    this.#version = this.#attempt((path) => versionOf(targetOf(path)));
    const { game, bytes } = loadGame(this.#context, create);
    const source = this.#context.flags.get('load');
    if (source === undefined || (this.path && isSameFile(this.path, source))) this.#loaded = bytes;
    return game;
  }

  /**
   * Checks, before play, that the save can be written and would not replace an input.
   *
   * @param reads - Files that the command reads, besides those that its flags name.
   * @param mayReplace - Whether to replace a file that was not loaded, as a script expects.
   */
  prepare({ reads = [] as readonly string[], mayReplace = false } = {}): void {
    const { path } = this;
    const { flags, warn } = this.#context;
    if (path === undefined) return;
    refuseToReplaceInput(
      'the save',
      path,
      { ...this.#context, flags: flags.without(Object.keys(SAVE_FLAGS)) },
      reads,
    );
    if (!this.#lock) this.#attempt(() => lockFile(path, warn).probe());

    if (this.#version === undefined || this.#loaded || mayReplace) return;
    if (!flags.has('load')) {
      throw new UsageError(`${path} exists: resume it with --file, or save to a new file`);
    }
    // `--load` names another file, so `save` must take this one for other work and back it up.
    this.#version = undefined;
  }

  /**
   * Saves, unless `path` was loaded and nothing changed. Returns `false` after reporting a failure.
   *
   * @param backUp - Whether to keep a copy of the old save even if this run loaded it.
   */
  save(takeSnapshot: () => unknown, { backUp = false } = {}): boolean {
    const { path } = this;
    const { warn } = this.#context;
    if (path === undefined) return true;
    let bytes: Buffer | undefined;
    try {
      const snapshot = takeSnapshot();
      if (snapshot === undefined) warn(`set-up was not finished, so ${path} was not written`);
      else if (this.#isAsLoaded(snapshot)) this.#lock?.release();
      else this.#write(path, (bytes = encodeSave(snapshot)), backUp);
      return true;
    } catch (error) {
      warn(failure(`save to ${path}`, error).message);
    }
    try {
      if (bytes) warn(`the game is saved as ${saveToTempFolder(path, bytes)} instead`);
    } catch (error) {
      warn(`nor to the temp folder: ${causeOf(error)}`);
    }
    return false;
  }

  /** Compares values and not bytes, as an editor may have reformatted the file. */
  #isAsLoaded(snapshot: unknown): boolean {
    return this.#loaded !== undefined && isDeepStrictEqual(snapshot, decodeSave(this.#loaded));
  }

  #write(path: string, bytes: Buffer, backUp: boolean): void {
    const { warn } = this.#context;
    (this.#lock ?? lockFile(path, warn)).replace(bytes, () => {
      const version = versionOf(path);
      const isOtherWork = version && version !== this.#version && !holds(path, this.#loaded);
      if (version && (isOtherWork || backUp) && !holds(path, bytes)) {
        const subject = isOtherWork ? `${path} held other work, which` : 'the old save';
        warn(`${subject} is kept as ${keepCopy(path)}`);
      }
    });
  }

  #attempt<T>(work: (path: string) => T): T | undefined {
    const { path } = this;
    return path === undefined ? undefined : attempt(`save to ${path}`, () => work(path));
  }
}
