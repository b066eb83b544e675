import { PrefixIndex } from '@linkworks/match';
import { nationalDex } from '@linkworks/pokedex/data';

export function showSearch(): void {
  const names = new PrefixIndex(nationalDex().map(({ name }) => name));
  for (const pattern of ['Char', 'Pi[ck][ah]', 'Z[a-e]']) {
    console.log(pattern.padEnd(18), names.search(pattern).join(', '));
  }
}
