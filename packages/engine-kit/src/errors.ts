/** The codes that the kit raises. Every engine's union of codes includes them. */
export type KitErrorCode = 'INVALID_ARGUMENT' | 'INVALID_SNAPSHOT' | 'LIMIT_EXCEEDED';

/** Builds the engine's own error, so that the engine's users see only one error class. */
export type MakeError = (code: KitErrorCode, message: string, details?: { path?: string }) => Error;
