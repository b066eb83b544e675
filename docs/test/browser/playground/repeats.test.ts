import { describe, expect, test } from 'vitest';
import { button, useSite } from '../browser.js';
import { form, message, stat, undoButton } from './page.js';

const open = useSite();

/** Enter goes down, repeats once, and comes up. */
async function holdEnter(control) {
  await control.focus();
  const { keyboard } = control.page();
  await keyboard.down('Enter');
  await keyboard.down('Enter');
  await keyboard.up('Enter');
}

const code = (page) => page.getByRole('region', { name: 'Code' }).innerText();
const towers = (page) => page.locator('[data-kind=tower]').count();

describe.each([
  ['a double click', (control) => control.dblclick()],
  ['a held Enter', holdEnter],
])('%s', (_, pressTwice) => {
  test('starts the solver, and does not stop it', async () => {
    const page = await open('playground/#pacman');
    await pressTwice(button(page, 'Watch the solver'));
    expect(await message(page)).toMatch(/^The solver is/);
  });

  test('restarts once, so the message says how to go back', async () => {
    const page = await open('playground/#pacman');
    await button(page, 'Move left').click();
    await pressTwice(button(page, 'Restart'));
    expect(await message(page)).toMatch(/^Started again/);
  });

  test.each([
    ['Take across', /^List b took Bern/],
    ['Remove', /^Removed Bern/],
  ])('on %s acts once', async (action, result) => {
    const page = await open('playground/#list');
    await pressTwice(button(page, action));
    expect(await message(page.getByRole('group', { name: 'Handle' }))).toMatch(result);
  });

  test('sells one tower', async () => {
    const page = await open('playground/#castle-defense');
    await pressTwice(button(page, 'Sell tower'));
    expect(await towers(page)).toBe(1);
  });

  test.each([
    ['pacman', 'Move left', 'game.move('],
    ['castle-defense', 'Advance', 'realm.advanceEnemies('],
    ['castle-defense', 'Repair', 'realm.repair('],
    ['list', 'Cursor forward', 'cursor.moveNext('],
  ])('in %s counts twice on %s, and on Undo', async (tab, action, call) => {
    const page = await open(`playground/#${tab}`);
    await pressTwice(button(page, action));
    expect((await code(page)).split(call).length - 1).toBe(2);
    await pressTwice(undoButton(page));
    expect(await code(page)).not.toContain(call);
  });
});

test('a held Enter sends a form once from a field, and still repeats in a box of lines', async () => {
  const page = await open('playground/#list');
  await holdEnter(form(page, 'Insert').getByRole('textbox'));
  expect(await stat(page, 'Nodes')).toBe('7');

  await page.getByRole('link', { name: 'Patterns' }).click();
  await page.getByLabel('Names').fill('');
  await holdEnter(page.getByLabel('Names'));
  expect(await page.getByLabel('Names').inputValue()).toBe('\n\n');
});
