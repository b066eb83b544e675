import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, entriesOf, publishedPackages } from '@linkworks/tooling/workspace';
import { describe, expect, test } from 'vitest';
import { withCloneLine } from '../../site/repository.js';
import { PHONE, button, eventually, tabTo, useSite } from './browser.js';

const open = useSite();
const packages = publishedPackages();

const NARROW = { viewport: { width: 769, height: 700 } };
const LINKED_LIST = 'classes/_linkworks_list.LinkedList.html';

const focusIsIn = (locator) =>
  locator.evaluate((element) => element.contains(element.ownerDocument.activeElement));

/** Types into the search dialog, and returns its results. */
async function search(page, text) {
  await button(page, 'Search').click();
  await page.getByText('Preparing search index').waitFor({ state: 'detached' });
  await page.keyboard.type(text);
  const results = page.locator('#tsd-search-results a');
  await results.first().waitFor();
  return results;
}

/** The sidebar's top level, each with the names in its branch. */
async function outlineOf(page) {
  const items = page.locator('#tsd-nav-container > li:has(a)');
  await items.first().waitFor({ state: 'attached' });
  return new Map(
    await items.evaluateAll((all) =>
      all.map((item) => {
        const [name, ...branch] = [...item.querySelectorAll('a')].map((a) => a.textContent);
        return [name, branch];
      }),
    ),
  );
}

test('the front page leads to the playground, and the playground leads back', async () => {
  const page = await open('');
  await page.getByRole('link', { name: 'Try all five' }).click();
  await eventually(() => page.title()).toBe('Linkworks playground');
  await page.getByRole('link', { name: 'Docs' }).click();
  await eventually(() => page.title()).toBe('Linkworks');
});

test('the playground opens without a final slash', async () => {
  const page = await open('playground#list');
  expect(await page.getByRole('main').getAttribute('aria-label')).toBe('Lists');
});

test('the playground links to the notices of all that it bundles', async () => {
  const page = await open('playground/');
  await page.getByRole('link', { name: 'Third-party notices' }).click();
  await page.waitForURL(/licenses/);
  const sections = (await page.locator('body').innerText()).split(/^## /m);
  for (const name of ['react', 'react-dom', 'scheduler', 'valibot', 'papaparse', '@pkmn/sim']) {
    expect(sections.find((text) => text.split(/\s/)[0] === name)).toMatch(/Copyright/);
  }
});

test.each(['', 'documents/Getting_started.html'])(
  'built on GitHub, "%s" says where to clone from, before its first command',
  async (path) => {
    const page = await open(path);
    const repository = 'https://example.com/owner/repo';
    const content = page.locator('.col-content');
    const html = withCloneLine(await content.innerHTML(), repository);
    await content.evaluate((element, html) => (element.innerHTML = html), html);
    expect(await content.locator('pre').first().innerText()).toContain(`git clone ${repository}`);
    expect(await content.locator(`a[href="${repository}"]`).count()).toBe(1);
  },
);

describe.each(['documents/Getting_started.html', LINKED_LIST, `${LINKED_LIST}#splitafter`])(
  'a reader of %s',
  (path) => {
    test.each([
      ['a reload', (page) => page.reload()],
      [
        'Back',
        async (page) => {
          await page.goto(new URL('../index.html', page.url()).href);
          await page.goBack();
        },
      ],
    ])('keeps their place after %s', async (_, leave) => {
      const page = await open(path);
      for (const place of [900, 1500, 1200]) {
        await outlineOf(page);
        await page.evaluate(`scrollTo({ top: ${place}, behavior: 'instant' })`);
        await leave(page);
        await outlineOf(page);
        await eventually(() => page.evaluate('scrollY')).toBe(place);
      }
    });
  },
);

test('an address with an anchor opens at that place', async () => {
  const page = await open(`${LINKED_LIST}#splitafter`);
  await outlineOf(page);
  const top = async () => (await page.locator('#splitafter').boundingBox()).y;
  await eventually(top).toBeLessThan(200);
  expect(await top()).toBeGreaterThan(0);
});

describe('search', () => {
  test.each([
    ['splitAfter', /LinkedList.html#splitafter$/],
    ['NO_KEY', /ListErrorCode.html$/],
    ['INVALID_PLACEMENT', /RealmErrorCode.html$/],
    ['LRU', /modules\/_linkworks_list.html$/],
    ['React', /Engines_in_React.html$/],
    ['NO_KEY: The list has no item with the key "a"', /ListErrorCode.html$/],
    ['moveToFront()', /#movetofront$/],
    ['LinkedList.moveToFront', /LinkedList.html#movetofront$/],
    ['KeyedList.moveToFront(key)', /KeyedList.html#movetofront$/],
    ['queue.splitAfter(node);', /LinkedList.html#splitafter$/],
    ['@linkworks/pacman/ai', /modules\/_linkworks_pacman_ai.html$/],
    ['@linkworks/castle-defense/text', /modules\/_linkworks_castle-defense_text.html$/],
    ['Pokédex', /classes\/_linkworks_pokedex.Pokedex.html$/],
    ['note: ^splitAfter~ +', /LinkedList.html#splitafter$/],
  ])('finds %s first where it is explained', async (text, address) => {
    const page = await open('');
    await (await search(page, text)).first().click();
    await eventually(() => page.url()).toMatch(address);
  });

  test.each([
    ['a click', (_, results) => results.first().click()],
    ['Enter', (page) => page.keyboard.press('Enter')],
    [
      'Down and Enter',
      (page) => page.keyboard.press('ArrowDown').then(() => page.keyboard.press('Enter')),
    ],
  ])('uncovers a result on the same page, after %s', async (_, choose) => {
    const page = await open(LINKED_LIST);
    await choose(page, await search(page, 'splitAfter'));
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    const top = async () => (await page.locator('#splitafter').boundingBox()).y;
    await eventually(top).toBeLessThan(200);
    expect(await top()).toBeGreaterThan(0);
    expect(await page.evaluate('getComputedStyle(document.body).overflow')).toBe('visible');
    await eventually(() => focusIsIn(page.locator('#splitafter'))).toBe(true);
  });

  test.each([
    ['splitAfter', '#splitafter'],
    ['PrefixIndex', 'h1:text("Class PrefixIndex")'],
  ])('focuses %s on the page that it opens', async (text, heading) => {
    const page = await open('');
    await (await search(page, text)).first().click();
    await eventually(() => focusIsIn(page.locator(heading))).toBe(true);
  });

  test('opens the first result for all that was typed, however soon Enter follows', async () => {
    const page = await open('');
    await search(page, 'split');
    await page.keyboard.type('Before\n');
    await eventually(() => page.url()).toMatch(/#splitbefore$/);
  });

  test('opens the result that the arrows chose, and not the first', async () => {
    const page = await open(LINKED_LIST);
    const results = await search(page, 'LinkedList.split');
    const second = await results.nth(1).evaluate(({ href }) => href);
    await page.clock.install();
    for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await page.clock.runFor(1000);
    await eventually(() => page.url()).toBe(second);
  });

  test('shows the text as it was typed, and replaces all of it the next time', async () => {
    const page = await open('');
    const text = 'NO_KEY: no such key';
    await search(page, text);
    expect(await page.locator('#tsd-search-input').inputValue()).toBe(text);
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await search(page, 'LRU');
    expect(await page.locator('#tsd-search-input').inputValue()).toBe('LRU');
  });
});

test.each([
  [LINKED_LIST, 'movetofront', 'FOREIGN_NODE'],
  ['classes/_linkworks_match.PrefixIndex.html', 'constructor', 'INVALID_ARGUMENT'],
])('in %s, the entry for %s names its own errors', async (path, anchor, code) => {
  const page = await open(path);
  expect(await page.locator(`section:has(> #${anchor})`).textContent()).toContain(code);
});

describe('the sidebar', () => {
  test('starts with Getting started, and files each page of the manual by its folder', async () => {
    const outline = await outlineOf(await open(''));
    const pagesIn = (folder) =>
      readdirSync(join(ROOT, 'docs', folder))
        .filter((file) => file.endsWith('.md'))
        .map((file) => /^# (.+)/.exec(readFileSync(join(ROOT, 'docs', folder, file), 'utf8'))[1]);

    expect([...outline.keys()][0]).toBe('Getting started');
    const names = packages.map(({ manifest }) => manifest.name);
    expect([...outline.keys()].sort()).toEqual([...pagesIn('.'), ...names].sort());
    for (const { name, manifest } of packages) {
      const branch = outline.get(manifest.name);
      expect(branch[0]).toMatch(/guide$/);
      expect(branch.slice(0, pagesIn(name).length).sort()).toEqual(pagesIn(name).sort());
    }
  });

  test('leads to each entry, whose page has one title: the name that it is imported by', async () => {
    const page = await open('');
    expect([...(await outlineOf(page))].flat(2)).not.toContain('index');
    for (const { specifier } of packages.flatMap(({ manifest }) => entriesOf(manifest))) {
      const link = page.locator('#tsd-nav-container a', { hasText: new RegExp(`^${specifier}$`) });
      await page.goto(await link.evaluate(({ href }) => href));
      expect(await page.locator('h1').allTextContents()).toEqual([`Module ${specifier}`]);
    }
  });
});

describe('by keyboard', () => {
  test('the first stop skips to the content', async () => {
    const page = await open(LINKED_LIST);
    const skip = page.getByRole('link', { name: 'Skip to the content' });
    await skip.waitFor();
    await page.keyboard.press('Tab');
    expect(await focusIsIn(skip)).toBe(true);
    expect((await skip.boundingBox()).y).toBeGreaterThanOrEqual(0);
    await page.keyboard.press('Enter');
    await page.keyboard.press('Tab');
    expect(await focusIsIn(page.locator('.col-content'))).toBe(true);
  });

  test.each(['Enter', 'Space'])('%s opens the narrow menu, and Escape closes it', async (key) => {
    const page = await open('', NARROW);
    const [trigger, menu] = [button(page, 'Menu'), page.locator('.col-sidebar')];
    await tabTo(page, trigger);
    await page.keyboard.press(key);
    expect(await trigger.getAttribute('aria-expanded')).toBe('true');
    expect(await focusIsIn(menu)).toBe(true);

    await page.keyboard.press('Escape');
    expect(await menu.isVisible()).toBe(false);
    expect(await focusIsIn(trigger)).toBe(true);
  });

  test('the narrow menu leads to a page', async () => {
    const page = await open('', NARROW);
    await outlineOf(page);
    await button(page, 'Menu').press('Enter');
    await tabTo(page, page.locator('.site-menu').getByRole('link', { name: 'Getting started' }));
    await page.keyboard.press('Enter');
    await eventually(() => page.title()).toMatch(/^Getting started/);
  });
});

describe('on a phone', () => {
  test('a tap opens the menu, and a tap beside it or on one of its links closes it', async () => {
    const page = await open('documents/Getting_started.html', PHONE);
    const menu = page.locator('.col-sidebar');
    for (const close of [
      () => page.touchscreen.tap(5, 300),
      () => menu.getByRole('link', { name: 'Upgrading' }).tap(),
    ]) {
      await button(page, 'Menu').tap();
      await eventually(() => menu.isVisible()).toBe(true);
      await close();
      await eventually(() => menu.isVisible()).toBe(false);
    }
  });

  test("a console's picture scrolls, and does not wrap", async () => {
    const picture = async (options) =>
      (await open('documents/Castle_Defense_console.html', options))
        .locator('pre > code', { hasText: 'Castle Defenses' })
        .first();
    const [narrow, wide] = [await picture(PHONE), await picture({})];
    await Promise.all([narrow.waitFor(), wide.waitFor()]);
    expect(await narrow.evaluate((code) => code.clientHeight)).toBe(
      await wide.evaluate((code) => code.clientHeight),
    );
    expect(await narrow.evaluate((code) => ((code.scrollLeft = 50), code.scrollLeft))).toBe(50);
  });

  test.each([
    '',
    'documents/Getting_started.html',
    'modules/_linkworks_castle-defense_text.html',
    LINKED_LIST,
    'interfaces/_linkworks_pokedex_import.ParseChecklistOptions.html',
  ])('"%s" fits', async (path) => {
    const page = await open(path, PHONE);
    await page.locator('h1').waitFor();
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width);
  });
});
