import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';

const attributeValues = (html: string, names: string): string[] =>
  Array.from(html.matchAll(new RegExp(`<[a-z][^>]*? (?:${names})="([^"]*)"`, 'g')), (m) => m[1]!);

/**
 * The links in a built site that are broken, or would be if it were served from a sub-path.
 * TypeDoc checks its own `{@link}` tags, but not anchors, and it copies a page that is not in the
 * manual as a raw file.
 */
export function findBrokenLinks(site: string): string[] {
  const pages = new Map(
    readdirSync(site, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.html'))
      .map((path) => [path, readFileSync(join(site, path), 'utf8')]),
  );

  function leadsSomewhere(from: string, link: string): boolean {
    if (/^(https?|data):/.test(link)) return true;
    const [file = '', anchor = ''] = decodeURIComponent(link).split('#');
    const target = file === '' ? from : join(dirname(from), file);
    if (file.startsWith('/') || target.startsWith('..') || target.endsWith('.md')) return false;
    const page = pages.get(target);
    return page === undefined
      ? existsSync(join(site, target))
      : !anchor || page.includes(` id="${anchor}"`);
  }

  return [...pages].flatMap(([path, html]) =>
    attributeValues(html.replace(/<use [^>]*>/g, ''), 'href|src')
      .filter((link) => !leadsSomewhere(path, link))
      .map((link) => `${path}: ${link}`),
  );
}
