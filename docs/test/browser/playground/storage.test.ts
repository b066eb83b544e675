import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Game, maze } from '@linkworks/pacman';
import { chasingGhosts } from '@linkworks/pacman/ai';
import { describe, expect, test } from 'vitest';
import { button, eventually, useSite } from '../browser.js';
import { message, press, secondWindow, stat, submit, undoButton } from './page.js';
import { TABS, WORK } from './tabs.js';

const open = useSite();

/** All that a tab's main card and its code show, but for messages and the Undo button. */
async function screen(page) {
  const main = page.getByRole('main');
  const card = await main.locator('section').first().ariaSnapshot();
  const lines = card.split('\n').filter((line) => !/^- status|- '?button "Undo/.test(line));
  return [...lines, await main.getByRole('region', { name: 'Code' }).innerText()];
}

/** Leaves room for only this many characters. */
function fillStorage(page, room = 0) {
  return page.evaluate((room) => {
    localStorage.setItem('room', 'x'.repeat(room));
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {
        // The next piece is smaller.
      }
    }
    localStorage.removeItem('room');
  }, room);
}

/** Keys that play the first maze against chasing ghosts for this many moves, without an end. */
function keysToSurvive(count, game = new Game(maze('crossroads'))) {
  if (game.status !== 'playing') return undefined;
  if (count === 0) return [];
  for (const direction of game.legalMoves()) {
    const next = game.clone();
    next.move(direction, { ghosts: chasingGhosts(next, direction) });
    const rest = keysToSurvive(count - 1, next);
    if (rest) return [`Arrow${direction[0].toUpperCase()}${direction.slice(1)}`, ...rest];
  }
  return undefined;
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
  const second = await secondWindow(page);
  await press(page, 'a');
  await eventually(() => stat(second, 'Score')).toBe('10');
  await press(second, 'a');
  await eventually(() => stat(page, 'Score')).toBe('20');
});

test("a change in a second window clears its own tab's message, and no other", async () => {
  const page = await open('playground/#castle-defense');
  const hint = await message(page);
  await button(page, 'Advance').click();
  const second = await secondWindow(page);
  await second.getByRole('link', { name: 'Pacman' }).click();
  await button(second, 'Move left').click();
  await page.waitForFunction('Object.keys(localStorage).length === 2');
  expect(await message(page)).toMatch(/advance\./);

  await second.getByRole('link', { name: 'Castle Defense' }).click();
  await button(second, 'Restart').click();
  await eventually(() => message(page)).toBe(hint);
});

test.each([
  ['pacman', 'Paste a .lay maze'],
  ['pokedex', 'Paste a checklist'],
])('in %s, text that is typed but not yet used is kept over a reload', async (tab, label) => {
  const page = await open(`playground/#${tab}`);
  for (const text of ['half\ntyped', '']) {
    await page.getByLabel(label).fill(text);
    await page.reload();
    expect(await page.getByLabel(label).inputValue()).toBe(text);
  }
});

describe('the history', () => {
  test.each([
    ['a reload', (page) => page.reload()],
    [
      'a move and an undo in a second window',
      async (page) => {
        const second = await secondWindow(page);
        await press(second, 'a');
        await eventually(() => stat(page, 'Score')).toBe('20');
        await undoButton(second).click();
        await eventually(() => stat(page, 'Score')).toBe('10');
      },
    ],
  ])('reaches back past a restart and many moves, after %s', async (_, interrupt) => {
    const page = await open('playground/#pacman');
    await submit(page, 'Play this maze', { 'Paste a .lay maze': '%%%%%%%\n%.P...%\n%%%%%%%' });
    await press(page, ...'dd');
    await button(page, 'Restart').click();
    await press(page, ...'da'.repeat(15));
    await interrupt(page);
    for (let undos = 0; undos < 31; undos++) await undoButton(page).press('Enter');
    expect([await message(page), await stat(page, 'Score')]).toEqual(['Undid the restart.', '20']);
  });

  test('keeps a game of 500 moves against chasing ghosts', async () => {
    const page = await open('playground/#pacman');
    await button(page, 'chasing').click();
    const start = await screen(page);
    // Sent from inside the page, as a thousand real presses take minutes on a busy machine.
    await page.locator('body').evaluate((body, keys) => {
      for (const key of keys) {
        body.dispatchEvent(new globalThis.KeyboardEvent('keydown', { key, bubbles: true }));
      }
    }, keysToSurvive(500));
    const end = await screen(page);
    expect(end.at(-1).match(/^game\.move/gm)).toHaveLength(500);

    await page.reload();
    expect(await screen(page)).toEqual(end);
    await undoButton(page).evaluate((undo) => {
      for (let undos = 0; undos < 500; undos++) undo.click();
    });
    expect(await screen(page)).toEqual(start);
  });

  test('keeps many steps of the Pokedex', async () => {
    const page = await open('playground/#pokedex');
    const found = [];
    for (let seed = 1; seed <= 20; seed++) {
      found.unshift(await stat(page, 'Found'));
      await submit(page, 'Explore', { Seed: `${seed}` });
    }
    await page.reload();
    for (const count of found) {
      await undoButton(page).press('Enter');
      expect(await stat(page, 'Found')).toBe(count);
    }
  });

  test.each([
    ['its budget', 100_000, async () => {}],
    ['the room that the browser has left', 10_000, (page) => fillStorage(page, 50_000)],
  ])('is cut where it outgrows %s, and says so there', async (_, length, prepare) => {
    const page = await open('playground/#match');
    await prepare(page);
    const steps = 16;
    for (let step = 0; step < steps; step += 2) {
      await page.getByLabel('Names').fill(`${step}`.padEnd(length, 'x'));
      await page.getByRole('textbox', { name: 'Pattern' }).fill(`${step}`);
    }
    expect(await page.getByRole('alert').count()).toBe(0);
    await page.reload();
    expect(await stat(page, 'Matches')).toBe('1');
    const messages = [];
    while (await undoButton(page).isEnabled()) {
      await undoButton(page).press('Enter');
      messages.push(await message(page));
    }
    expect(messages.length).toBeGreaterThan(1);
    expect(messages.length).toBeLessThan(steps);
    expect(messages.pop()).toMatch(/^Undid .*\. Earlier steps did not fit/);
    expect(messages.join()).not.toMatch(/did not fit/);

    await page.reload();
    await undoButton(page).press('Enter');
    expect(await message(page)).toMatch(/^Earlier steps did not fit/);
  });

  test('keeps the last step, even when that is over the budget', async () => {
    const page = await open('playground/#match');
    await page.getByLabel('Names').fill('x'.repeat(600_000));
    await button(page, 'Restart').click();
    await page.reload();
    await undoButton(page).click();
    expect(await stat(page, 'Names')).toBe('1');
  });
});

describe.each(['1.1.0', '1.2.0'])('work that %s stored', (release) => {
  // Recorded from that release's playground: its `localStorage` after some work on every tab, and
  // what each tab then showed as it was undone step by step.
  const fixture = new URL(`../../fixtures/playground-${release}.json.gz`, import.meta.url);
  const { storage, shown } = JSON.parse(gunzipSync(readFileSync(fixture)));

  test.each(TABS)('opens in %s, and is stored again, with every step to undo', async (tab) => {
    const page = await open(`playground/#${tab}`);
    await page.evaluate((items) => Object.assign(localStorage, items), storage);
    await page.reload();
    await button(page, 'Restart').click();
    await page.reload();
    await undoButton(page).press('Enter');
    const main = page.getByRole('main');
    expect(shown[tab].length).toBeGreaterThan(2);
    for (const step of shown[tab]) {
      expect({
        undo: await undoButton(page).locator('small').textContent(),
        figures: await main.locator('dd').allInnerTexts(),
        chosen: await main.locator('[aria-pressed=true], [aria-selected=true]').allTextContents(),
        code: await main.getByRole('region', { name: 'Code' }).textContent(),
      }).toEqual({ ...step, chosen: expect.arrayContaining(step.chosen) });
      await undoButton(page).press('Enter');
    }
    // That game was longer than its release could store.
    const isCut = release === '1.2.0' && tab === 'pacman';
    expect(await message(page)).toMatch(isCut ? /^Earlier steps/ : 'There is nothing to undo.');
    expect(await page.getByRole('alert').count()).toBe(0);
  });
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
  await fillStorage(page);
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
