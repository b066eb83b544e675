import { Pokedex } from '@linkworks/pokedex';
import { nationalDex } from '@linkworks/pokedex/data';
import { formatCurrent, formatEvolutions } from '@linkworks/pokedex/text';

export function showExploration(): void {
  const dex = new Pokedex(nationalDex());
  const finds = dex.explore({ seed: 1917, factor: 152, count: 6 });
  console.log(
    `Found ${dex.foundCount} of ${dex.size}: ${finds.map(({ name }) => name).join(', ')}\n`,
  );

  const evolving = finds.find(({ evolvesTo }) => evolvesTo.length > 0);
  if (evolving) dex.select(evolving.id);
  console.log(formatCurrent(dex) + formatEvolutions(dex).trimEnd());
}
