import { expect, test } from 'vitest';
import { button, useSite } from '../browser.js';
import { MARKUP, message, runCopiedCode, submit, undoButton } from './page.js';

const openSite = useSite();
const open = () => openSite('playground/#list');

const values = (page, name) => page.getByRole('list', { name }).locator('span').allInnerTexts();
const lists = async (page) =>
  `${(await values(page, 'List a')).join(' ')} | ${(await values(page, 'List b')).join(' ')}`;
const LISTS = 'a.join(" ") + " | " + b.join(" ")';

/** Holds a node's handle, presses a button, and returns the message. */
async function use(page, value, action) {
  await page.getByRole('listitem').getByRole('button', { name: value }).click();
  await button(page, action).click();
  return message(page.getByRole('group', { name: 'Handle' }));
}

test('nodes are inserted, moved, taken and split, as in the copied calls', async () => {
  const page = await open();
  await submit(page, 'Insert', {}, { Where: 'before it' });
  expect(await lists(page)).toBe('Oslo Pisa Bern Graz Rome | Lima Quito');
  for (const [value, action, result] of [
    ['Graz', 'Move to front', 'Graz Oslo Pisa Bern Rome | Lima Quito'],
    ['Lima', 'Take across', 'Graz Oslo Pisa Bern Rome Lima | Quito'],
    ['Oslo', 'Move to back', 'Graz Pisa Bern Rome Lima Oslo | Quito'],
    ['Rome', 'Split before', 'Graz Pisa Bern | Quito Rome Lima Oslo'],
  ]) {
    await use(page, value, action);
    expect(await lists(page)).toBe(result);
  }
  expect(await runCopiedCode(page, LISTS)).toBe(await lists(page));
});

test('a stale handle is refused, after a reload too, until its removal is undone', async () => {
  const page = await open();
  await use(page, 'Lima', 'Remove');
  await page.reload();
  expect(await use(page, 'Lima', 'Take across')).toMatch(/^FOREIGN_NODE/);
  expect(await use(page, 'Lima', 'Cursor here')).toMatch(/^FOREIGN_NODE/);
  expect(await submit(page, 'Insert')).toMatch(/^FOREIGN_NODE/);
  expect(await values(page, 'Stale handles')).toEqual(['Lima']);
  await undoButton(page).click();
  expect(await use(page, 'Lima', 'Move to back')).toBe('Lima is the tail of b.');
});

test('the cursor steps, outlives its node, and stays in its list', async () => {
  const page = await open();
  const cursor = () => page.getByRole('listitem').filter({ hasText: 'cursor' }).innerText();
  await button(page, 'Cursor forward').click();
  expect(await use(page, 'Bern', 'Remove')).toContain('The cursor moved to Graz.');
  expect(await use(page, 'Lima', 'Cursor here')).toMatch(
    /^The cursor belongs to list a, and Lima is in list b/,
  );
  expect(await cursor()).toContain('Graz');

  expect(await use(page, 'Oslo', 'Split before')).toContain('The cursor waits for a node.');
  await submit(page, 'Insert', { Value: MARKUP }, { Where: 'end of a' });
  expect(await cursor()).toContain(MARKUP);
  expect(await runCopiedCode(page, 'cursor.node.value')).toBe(MARKUP);
});
