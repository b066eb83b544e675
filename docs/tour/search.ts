import { PrefixIndex } from '@linkworks/match';
import { nationalDex } from '@linkworks/pokedex/data';

export function showSearch(): void {
  const names = new PrefixIndex(nationalDex().map(({ name }) => name));
  for (const pattern of ['Char', 'Pi[ck][ah]', 'Z[a-e]']) {
    console.log(pattern.padEnd(18), names.search(pattern).join(', '));
  }

  const byHeight = new PrefixIndex(nationalDex(), {
    key: ({ name }) => name,
    rank: ({ height }) => height ?? 0,
  });
  const tallest = byHeight.search('S', { limit: 3 }).map(({ name }) => name);
  console.log('S, tallest first'.padEnd(18), tallest.join(', '));
}
