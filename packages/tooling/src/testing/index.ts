export { runCapped } from './capped.js';
export { describeEngineContract, type EngineContract } from './engine-contract.js';
export { describeConsoleContract, type ConsoleContract } from './console-contract.js';
export { describeExecutable } from './executable-contract.js';
export { fuzzBytes, fuzzJson, fuzzText } from './fuzz.js';
export { binOf, runBin, scratchFolder, startBin } from './process.js';
export { HAS_TERMINAL, openTerminal } from './terminal.js';
export { Random } from '../random.js';
export { ROOT, SHARED } from '../workspace.js';
