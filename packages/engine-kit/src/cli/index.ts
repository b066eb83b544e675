export { runExecutable, type Executable, type Launch } from './executable.js';
export { UsageError } from './failure.js';
export { readImportFile, readImportText } from './read-file.js';
