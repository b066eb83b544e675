import { entriesOf, publishedPackages } from '@linkworks/tooling/workspace';
import { expect, test } from 'vitest';
import { PHONE, eventually, useSite } from './browser.js';

const open = useSite();

test('the front page leads to the playground, and the playground leads back', async () => {
  const page = await open('');
  await page.getByRole('link', { name: 'Try all five' }).click();
  await eventually(() => page.title()).toBe('Linkworks playground');
  await page.getByRole('link', { name: 'Docs' }).click();
  await eventually(() => page.title()).toBe('Linkworks');
});

test.each([
  ['splitAfter', /classes\/.*LinkedList/],
  ['destroy_realm', /documents\/From_the_C_assignments/],
])('searching for %s opens its page', async (text, address) => {
  const page = await open('');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.keyboard.type(text);
  await page.locator('#tsd-search-results a').first().click();
  await eventually(() => page.url()).toMatch(address);
});

test('every entry has a reference page', async () => {
  const page = await open('');
  for (const { specifier } of publishedPackages().flatMap(({ manifest }) => entriesOf(manifest))) {
    const module = specifier.replace(/^@(\w+)\/([\w-]+)\/?/, '_$1_$2.').replace(/\.$/, '');
    await page.goto(new URL(`modules/${module}.html`, page.url().replace(/modules\/.*/, '')).href);
    expect(await page.locator('h1').first().innerText()).toContain(specifier.split('/').at(-1));
  }
});

test.each([
  '',
  'playground/#pacman',
  'playground/#castle-defense',
  'playground/#pokedex',
  'playground/#match',
])('"%s" fits a phone', async (path) => {
  const page = await open(path, PHONE);
  await page.locator('h1').first().waitFor();
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width);
});
