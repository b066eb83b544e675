import { readFileSync } from 'node:fs';

export const readSave = (name: 'empty' | 'siege') =>
  JSON.parse(readFileSync(new URL(`../fixtures/saves/v1/${name}.json`, import.meta.url), 'utf8'));
