import { codeOf } from './failure.js';

/** Writes text, and resolves once the system has taken it, so a slow reader slows the writer. */
export function send(stream: NodeJS.WriteStream, text: string): Promise<Error | null | undefined> {
  // The callback can run without a turn of the event loop. `setImmediate` lets signals be handled.
  return new Promise((resolve) => stream.write(text, (error) => setImmediate(resolve, error)));
}

/** Writes on standard output, and throws if that fails. */
export async function print(text: string): Promise<void> {
  const error = await send(process.stdout, text);
  if (error) throw error;
}

/** Whether a write failed because its reader, such as `head`, has closed the pipe. */
export function isClosedPipe(error: unknown): boolean {
  return error instanceof Error && codeOf(error) === 'EPIPE';
}
