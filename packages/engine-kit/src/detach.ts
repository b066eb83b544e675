/** V8 makes a slice of at least this length a view of the original string, not a copy. */
const SHORTEST_VIEW = 13;

/** Copies a slice of a string, so that storing it does not keep the whole original alive. */
export function detach(text: string): string {
  return text.length < SHORTEST_VIEW ? text : ` ${text}`.slice(1);
}
