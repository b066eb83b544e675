/**
 * Prefix search with character classes, such as `[A-M]ar`: {@link matchesPrefix} for one text,
 * {@link compile} for many, and {@link PrefixIndex} for a collection that is searched often.
 *
 * @packageDocumentation
 */
export { compile, type Matcher, type MatchOptions } from './compile.js';
export { PatternError, type PatternErrorCode } from './errors.js';
export { matchesPrefix } from './matches-prefix.js';
export { PrefixIndex, type PrefixIndexOptions, type SearchOptions } from './prefix-index.js';
export { escapePattern } from './syntax.js';
