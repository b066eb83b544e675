export { runCapped } from './capped.js';
export { describeEngineContract, type EngineContract } from './engine-contract.js';
export { describeConsoleContract, type ConsoleContract } from './console-contract.js';
export { describeExecutable, type ExecutableContract } from './executable-contract.js';
export { fuzzBytes, fuzzJson, fuzzText } from './fuzz.js';
export { runBin, scratchFolder } from './process.js';
export { Random } from '../random.js';
export { ROOT, SHARED } from '../workspace.js';
