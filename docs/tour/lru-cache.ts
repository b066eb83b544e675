import { KeyedList } from '@linkworks/list';

const CAPACITY = 3;

export function showLruCache(): void {
  const cache = new KeyedList((page: string) => page);
  for (const page of ['home', 'docs', 'blog', 'home', 'shop', 'docs']) {
    const isHit = cache.has(page);
    if (isHit) cache.moveToFront(page);
    else cache.unshift(page);
    const evicted = cache.size > CAPACITY ? `, evicts ${cache.pop()!}` : '';
    console.log(`${page}: ${(isHit ? 'hit' : 'miss') + evicted}`.padEnd(26), [...cache].join(' '));
  }
}
