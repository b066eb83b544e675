export type { CommandContext, Command } from './command.js';
export { runExecutable, type Executable } from './executable.js';
export { UsageError, attempt } from './failure.js';
export type { FlagValues, Flags } from './flags.js';
export { readImportFile } from './read-file.js';
export { writeOutput } from './output-file.js';
export { SAVE_FLAGS, Saves, loadGame, type StartContext } from './saves.js';
export { finishOnce } from './signals.js';
export { print } from './streams.js';
