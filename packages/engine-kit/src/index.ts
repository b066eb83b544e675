export { createChecks, isObject, type Checks } from './checks.js';
export { decodeText, sniffEncoding } from './decode.js';
export { detach } from './detach.js';
export type { KitErrorCode, MakeError } from './errors.js';
export { LIMITS, describeLimit } from './limits.js';
export { Notifier, type Listener, type RestoredEvent } from './notifier.js';
export { escapeControls, quote } from './quote.js';
export { boundedArray, integer, readSnapshot, snapshotError } from './snapshot.js';
export { countCodePoints, exceedsLength, hasControl } from './unicode.js';
