/**
 * Reads species from CSV, TSV and JSON files.
 *
 * @packageDocumentation
 */
export type { NewEntry } from '../rules/species.js';
