import { expect, test } from 'vitest';
import { button, eventually, useSite } from '../browser.js';
import { MARKUP, undoButton } from './page.js';

const openSite = useSite();
const open = () => openSite('playground/#match');

const pattern = (page) => page.getByRole('textbox', { name: 'Pattern' });
const list = (page) => page.getByRole('list', { name: 'Matches' });
const matches = (page) => list(page).getByRole('listitem').allInnerTexts();
const outcome = (page) => page.getByRole('status').last().innerText();

test('patterns match as they are typed, and markup stays text', async () => {
  const page = await open();
  await pattern(page).fill('Pi[ck');
  await eventually(() => outcome(page)).toContain('Pi[ck');
  await page.keyboard.type('][ah]');
  await eventually(() => matches(page)).toEqual(['Pikachu', 'Pichu']);

  await page.getByLabel('Names').fill(`plain\n${MARKUP}`);
  await pattern(page).fill('<img');
  await eventually(() => matches(page)).toEqual([MARKUP]);
  expect(await page.locator('img').count()).toBe(0);
});

test('a star is a wildcard in glob syntax only, as the help says', async () => {
  const page = await open();
  const help = page.getByRole('list', { name: 'Syntax help' });
  await pattern(page).fill('P*chu');
  expect(await outcome(page)).toBe('No name matches.');
  expect(await help.innerText()).not.toContain('any run');
  await button(page, 'glob').click();
  expect(await matches(page)).toEqual(['Pikachu', 'Pichu']);
  expect(await help.innerText()).toContain('* any run');
});

test('accents can be ignored, and the mark covers them', async () => {
  const page = await open();
  await page.getByLabel('Names').fill('Cafe\u0301s');
  await pattern(page).fill('Café');
  expect(await matches(page)).toEqual([]);
  await page.getByLabel('Ignore accents').check();
  expect(await list(page).locator('mark').innerText()).toBe('Cafe\u0301');
});

test('typing is undone in one step', async () => {
  const page = await open();
  const start = await pattern(page).inputValue();
  await pattern(page).pressSequentially('abc');
  await undoButton(page).click();
  expect(await pattern(page).inputValue()).toBe(start);
});

test('matches are ranked, and stay so over a reload until that is undone', async () => {
  const page = await open();
  await pattern(page).fill('Char');
  const asListed = await matches(page);
  await button(page, 'heaviest first').click();
  await page.reload();
  await eventually(() => matches(page)).toEqual([
    'Charizard 90.5 kg',
    'Charmeleon 19 kg',
    'Charcadet 10.5 kg',
    'Charjabug 10.5 kg',
    'Charmander 8.5 kg',
  ]);
  await undoButton(page).click();
  expect(await matches(page)).toEqual(asListed);
});

test('ranking says why it counts a repeated name once', async () => {
  const page = await open();
  await page.getByLabel('Names').fill('Lund\nLund\nLa');
  await pattern(page).fill('L');
  expect(await page.getByText('3 names match.', { exact: true }).count()).toBe(1);
  await button(page, 'shortest first').click();
  expect(await matches(page)).toEqual(['La 2', 'Lund 4']);
  expect(await page.getByText(/^2 names match.*repeated name only once/).count()).toBe(1);
});
