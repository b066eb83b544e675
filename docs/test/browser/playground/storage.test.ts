import { expect, test } from 'vitest';
import { button, eventually, useSite } from '../browser.js';
import { press, stat, undoButton } from './page.js';
import { TABS, WORK } from './tabs.js';

const open = useSite();

/** All that a tab's main card and its code show, but for messages and the Undo button. */
async function screen(page) {
  const main = page.getByRole('main');
  const card = await main.locator('section').first().ariaSnapshot();
  const lines = card.split('\n').filter((line) => !/^- status|- '?button "Undo/.test(line));
  return [...lines, await main.getByRole('region', { name: 'Code' }).innerText()];
}

test.each(TABS)('%s is kept over a reload, and so is the undoing of a restart', async (tab) => {
  const page = await open(`playground/#${tab}`);
  const start = await screen(page);
  await WORK[tab](page);
  const work = await screen(page);
  expect(work).not.toEqual(start);
  await page.reload();
  expect(await screen(page)).toEqual(work);

  await button(page, 'Restart').click();
  expect((await screen(page)).at(-1)).not.toEqual(work.at(-1));
  await page.reload();
  await undoButton(page).click();
  expect(await screen(page)).toEqual(work);
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('a second window follows the first, so neither overwrites the other', async () => {
  const page = await open('playground/#pacman');
  const second = await page.context().newPage();
  await second.goto(page.url());
  await press(page, 'a');
  await eventually(() => stat(second, 'Score')).toBe('10');
  await press(second, 'a');
  await eventually(() => stat(page, 'Score')).toBe('20');
});

test.each([
  ['cut short', (text) => text.slice(0, 99)],
  ['empty', () => ''],
  ['other JSON', () => 'null'],
  ['altered', (text) => text.replace('left', 'right')],
])('stored work that is %s is reported, and play starts afresh', async (_, spoil) => {
  const page = await open('playground/#pacman');
  await press(page, 'a');
  const [[key, text]] = await page.evaluate('Object.entries(localStorage)');
  await page.evaluate((entry) => localStorage.setItem(...entry), [key, spoil(text)]);
  await page.reload();
  expect(await page.getByRole('alert').innerText()).toMatch(/Pacman could not be read/);
  expect(await stat(page, 'Score')).toBe('0');

  await press(page, 'a');
  expect([await stat(page, 'Score'), await page.getByRole('alert').count()]).toEqual(['10', 0]);
});

test('full storage is reported until there is room again', async () => {
  const page = await open('playground/#pacman');
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {
        // The next piece is smaller.
      }
    }
  });
  await press(page, 'a');
  expect(await page.getByRole('alert').innerText()).toMatch(/a reload will lose/);

  await page.evaluate('localStorage.clear()');
  await press(page, 'a');
  expect(await page.getByRole('alert').count()).toBe(0);
  await page.reload();
  expect(await stat(page, 'Score')).toBe('20');
});

test('blocked storage is reported, and play goes on', async () => {
  const page = await open('playground/#pacman');
  await page.addInitScript(() =>
    Object.defineProperty(globalThis, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    }),
  );
  await page.reload();
  await press(page, 'a');
  expect(await stat(page, 'Score')).toBe('10');
  expect(await page.getByRole('alert').innerText()).toMatch(/a reload will lose/);
});
