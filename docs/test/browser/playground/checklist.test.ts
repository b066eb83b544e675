import { readFileSync } from 'node:fs';
import { parseSpecies } from '@linkworks/pokedex/import';
import { expect, test } from 'vitest';
import { button, eventually, useSite } from '../browser.js';
import { MARKUP, message, runCopiedCode, stat, undoButton } from './page.js';

const openSite = useSite();
const open = () => openSite('playground/#pokedex');

const FOUND_IDS = '[...dex.found()].map(({ id }) => id)';

const preview = (page) => page.getByRole('region', { name: 'Preview' });
const itemsOf = (page, name) => page.getByRole('list', { name }).locator('li').allInnerTexts();
const colourOf = (locator) =>
  locator.evaluate((element) => globalThis.getComputedStyle(element).color);

/** Previews a pasted checklist, and returns the preview's message. */
async function paste(page, sheet) {
  await page.getByLabel('Paste a checklist').fill(sheet);
  await button(page, 'Preview').click();
  return message(preview(page));
}

test('a checklist is previewed, changes nothing until it is applied, and un-marks nothing', async () => {
  const page = await open();
  await page.getByRole('checkbox', { name: 'Found' }).check();
  const sheet = 'Name\tCaught\nBulbasaur\t\nFlabebe\tx\nMew\t';
  expect(await paste(page, sheet)).toBe(
    '1 ticked, 1 of them new. 1 not ticked here will stay found.',
  );
  expect(await itemsOf(page, 'New species')).toEqual(['Flabébé']);
  await button(page, 'Cancel').click();
  expect([await stat(page, 'Found'), await preview(page).count()]).toEqual(['1', 0]);

  await paste(page, sheet);
  await button(page, 'Apply').dblclick();
  expect(await runCopiedCode(page, FOUND_IDS)).toBe('1,669');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download CSV').click(),
  ]);
  const { species } = parseSpecies(readFileSync(await download.path()));
  expect(species.filter(({ found }) => found).map(({ id }) => id)).toEqual([1, 669]);

  await undoButton(page).click();
  expect(await stat(page, 'Found')).toBe('1');
});

test('the preview follows the text and the Pokedex', async () => {
  const page = await open();
  await paste(page, 'Mew');
  await page.getByLabel('Paste a checklist').fill('Bulbasaur\nEevee');
  expect(await itemsOf(page, 'New species')).toEqual(['Bulbasaur', 'Eevee']);
  await page.getByRole('checkbox', { name: 'Found' }).check();
  expect(await itemsOf(page, 'New species')).toEqual(['Eevee']);
});

test('a result with a row left out is not in the colour of success', async () => {
  const page = await open();
  const colours = async (sheet) => {
    await paste(page, sheet);
    const before = await colourOf(preview(page).getByRole('status'));
    await button(page, 'Apply').click();
    return [before, await colourOf(page.getByText(/^Applied/))];
  };
  const success = await colours('Name,Caught\nMew,x');
  for (const colour of await colours('Name,Caught\nEevee,x\nNobody,x')) {
    expect(success).not.toContain(colour);
  }
});

test('a warning quotes its row, as text', async () => {
  const page = await open();
  await paste(page, `Name,Caught\nEevee,x\nMew,x\n${MARKUP},x`);
  expect(await itemsOf(page, 'Warnings')).toEqual([expect.stringContaining('<img src=x')]);
  expect(await page.locator('img').count()).toBe(0);
});

test('warnings with one cause share a line', async () => {
  const page = await open();
  await paste(page, `Name,Caught\nEevee,x\nMew,x\n${',FALSE\n'.repeat(200)}Gibble,x`);
  expect(await itemsOf(page, 'Warnings')).toEqual([
    expect.stringMatching(/^Row 4 .*and 199 more rows/),
    expect.stringContaining('Gibble'),
  ]);
});

test.each([
  ['two columns of ticks', 'Name,Red,Blue\nMew,x,\nEevee,,x', 'Tick column', 'Blue', '133'],
  ['a position', 'Name,Red,Blue\nMew,x,\nEevee,,x', 'Tick column', '2', '151'],
  ['an unknown header', 'Name,Mine\nMew,x\nEevee,', 'Tick column', 'Mine', '151'],
  ['no ticks', 'Name,Level\nMew,30\nEevee,12', 'Every row is caught', true, '133,151'],
  ['regional numbers', 'No,Name,Caught\n1,Rowlet,x\n4,Litten,', 'Ignore the numbers', true, '722'],
  ['names in French', 'No,Name,Caught\n1,Bulbizarre,x\n4,Salamèche,', 'Number column', 'No', '1'],
  ['a list in French', '1 Bulbizarre\n4 Salamèche', 'Ignore the names', true, '1,4'],
  ['two tables', 'Red,Caught,Blue,Caught\nMew,x,Onix,x', 'Name column', '3', '95'],
])('the refusal of %s names the control that settles it', async (_, sheet, label, value, ids) => {
  const page = await open();
  const refusal = await paste(page, sheet);
  expect(refusal).toMatch(/^AMBIGUOUS_FILE/);
  expect(refusal).toContain(`"${label}"`);
  expect(refusal).not.toMatch(/--|option|null/);
  expect(await button(page, 'Apply').count()).toBe(0);

  await (value === true ? page.getByLabel(label).check() : page.getByLabel(label).fill(value));
  await button(page, 'Apply').click();
  expect(await runCopiedCode(page, FOUND_IDS)).toBe(ids);
});

test('a refusal that needs two controls names each in turn', async () => {
  const page = await open();
  expect(await paste(page, 'Mew,Eevee\nDitto,Onix')).toContain('"Name column"');
  await page.getByLabel('Name column').fill('2');
  expect(await message(preview(page))).toContain('"Every row is caught"');
  await page.getByLabel('Every row is caught').check();
  expect(await itemsOf(page, 'New species')).toEqual(['Eevee', 'Onix']);
});

test("a column that is not there is refused in the page's words", async () => {
  const page = await open();
  await paste(page, 'Name,Caught\nMew,x');
  await page.getByLabel('Tick column').fill('3');
  expect(await message(preview(page))).toMatch(
    /no column 3 for the ticks\..*"Name", "Caught".*the "Tick column" field$/,
  );
});

test('the options for one checklist are not used for the next', async () => {
  const page = await open();
  await paste(page, 'Name,Level\nMew,30');
  await page.getByLabel('Every row is caught').check();
  await button(page, 'Apply').click();
  expect(await paste(page, 'Name,Caught\nEevee,')).toBe('0 ticked, 0 of them new.');
});

test('a file is read again in the encoding that its refusal asks for', async () => {
  const page = await open();
  const buffer = Buffer.from('Name;Caught\r\nFlabébé;x\r\nMew;\r\n', 'latin1');
  await page
    .getByLabel('Or open a checklist')
    .setInputFiles({ name: 'mine.csv', mimeType: 'text/csv', buffer });
  await eventually(() => message(preview(page))).toMatch(/^INVALID_ENCODING.*"File encoding"/);
  expect(await message(preview(page))).not.toMatch(/--|option/);
  await page.getByLabel('File encoding').fill('windows-1252');
  await button(page, 'Apply').click();
  expect(await runCopiedCode(page, FOUND_IDS)).toBe('669');
});
