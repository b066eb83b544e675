import { describe, expect, test } from 'vitest';
import { button, eventually, tabTo, useSite } from '../browser.js';
import { MARKUP, message, press, runCopiedCode, stat, submit, undoButton } from './page.js';

const openSite = useSite();
const open = () => openSite('playground/#pokedex');

const card = (page) => page.getByRole('article').getByRole('heading', { level: 2 }).innerText();
const foundBox = (page) => page.getByRole('checkbox', { name: 'Found' });
const FOUND_IDS = '[...dex.found()].map(({ id }) => id)';

describe('the search', () => {
  test('is browsed by keyboard, with evolution trees', async () => {
    const page = await open();
    await tabTo(page, page.getByRole('searchbox'));
    await page.keyboard.type('vaporeon');
    await tabTo(page, page.getByRole('listbox'));
    await page.keyboard.press('ArrowDown');
    const family = page.getByRole('list', { name: 'Evolutions' }).getByRole('button');
    await eventually(() => family.count()).toBe(9);
    expect(await family.first().innerText()).toBe('Eevee');
    expect(await runCopiedCode(page, '[dex.current.id, shown.size]')).toBe('134,1');

    await family.first().click();
    expect(await card(page)).toBe('Eevee');
  });

  test('leads the card, so Found marks what was searched for', async () => {
    const page = await open();
    await page.getByRole('searchbox').fill('eevee');
    await press(page, 'Enter');
    await foundBox(page).check();
    expect(await runCopiedCode(page, FOUND_IDS)).toBe('133');
  });

  test('takes numbers, stray spaces, and a name that begins another', async () => {
    const page = await open();
    for (const [text, name] of [
      ['133', 'Eevee'],
      ['#025', 'Pikachu'],
      ['eevee ', 'Eevee'],
      ['mr mime', 'Mr. Mime'],
      ['♀', 'Nidoran♀'],
      ['mew', 'Mew'],
    ]) {
      await page.getByRole('searchbox').fill(text);
      expect(await card(page)).toBe(name);
    }
  });

  test('says that nothing matches, and offers nothing to tick', async () => {
    const page = await open();
    for (const text of ['zzz', '9999', '#', '9'.repeat(400)]) {
      await page.getByRole('searchbox').fill(text);
      expect(await page.getByRole('status').allInnerTexts()).toContain(
        `No species matches "${text}".`,
      );
      expect(await foundBox(page).count()).toBe(0);
    }
  });
});

test('Undo skips the selection, and names the tick', async () => {
  const page = await open();
  await foundBox(page).check();
  await page.getByRole('listbox').focus();
  await press(page, 'ArrowDown', 'ArrowDown', 'ArrowDown');
  expect(await card(page)).toBe('Charmander');
  await undoButton(page).click();
  expect([await message(page), await stat(page, 'Found')]).toEqual([
    'Undid ticking Bulbasaur.',
    '0',
  ]);
});

test('exploring needs encounters, and can be undone', async () => {
  const page = await open();
  for (const text of ['', '0']) {
    expect(await submit(page, 'Explore', { Encounters: text })).toMatch(/^Encounters needs/);
  }
  await submit(page, 'Explore', { Encounters: '3' });
  expect(await stat(page, 'Found')).toBe('3');
  await undoButton(page).click();
  expect(await stat(page, 'Found')).toBe('0');
});

test('a double click on Add species adds one', async () => {
  const page = await open();
  await button(page, 'Add species').dblclick();
  expect(await stat(page, 'Species')).toBe('1,026');
});

test('markup in a name stays text', async () => {
  const page = await open();
  await submit(page, 'Add species', { Name: MARKUP });
  await page.getByRole('option', { name: MARKUP }).click();
  await page.getByRole('heading', { name: MARKUP }).waitFor();
  expect(await page.locator('img').count()).toBe(0);
});
