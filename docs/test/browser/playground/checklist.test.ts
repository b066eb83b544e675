import { readFileSync } from 'node:fs';
import { parseSpecies } from '@linkworks/pokedex/import';
import { describe, expect, test } from 'vitest';
import { button, eventually, useSite } from '../browser.js';
import { MARKUP, copyCode, message, runCopiedCode, stat, undoButton } from './page.js';

const openSite = useSite();
const open = () => openSite('playground/#pokedex');

const FOUND_IDS = '[...dex.found()].map(({ id }) => id)';

const preview = (page) => page.getByRole('region', { name: 'Preview' });
const itemsOf = (page, name) => page.getByRole('list', { name }).locator('li').allInnerTexts();
const colourOf = (locator) =>
  locator.evaluate((element) => globalThis.getComputedStyle(element).color);

const menu = (page, name) => page.getByRole('combobox', { name });
const choose = (page, name, label) => menu(page, name).selectOption({ label });
const ticks = (page) => page.getByRole('group', { name: 'Ticks that mean caught' });
const ticksShown = (page) => ticks(page).locator('label').allInnerTexts();

async function openFile(page, content, name = 'mine.csv') {
  await page
    .getByLabel('Or open a checklist')
    .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });
  await page.getByRole('heading', { name: `Preview of ${name}` }).waitFor();
}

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
  ['years', 'Name,2024,2025\nMew,x,\nEevee,,x', 'Tick column', '2024', '151'],
  ['no header', 'Mew,x,\nEevee,,x', 'Tick column', 'Column 3', '133'],
  ['an unknown header', 'Name,Mine\nMew,x\nEevee,', 'Tick column', 'Mine', '151'],
  ['no ticks', 'Name,Level\nMew,30\nEevee,12', 'Every row is caught', true, '133,151'],
  ['regional numbers', 'No,Name,Caught\n1,Rowlet,x\n4,Litten,', 'Ignore the numbers', true, '722'],
  ['names in French', 'No,Name,Caught\n1,Bulbizarre,x\n4,Salamèche,', 'Number column', 'No', '1'],
  ['a list in French', '1 Bulbizarre\n4 Salamèche', 'Ignore the names', true, '1,4'],
  ['two tables', 'Red,Caught,Blue,Caught\nMew,x,Onix,x', 'Name column', 'Blue', '95'],
])('the refusal of %s names the control that settles it', async (_, sheet, label, value, ids) => {
  const page = await open();
  const refusal = await paste(page, sheet);
  expect(refusal).toMatch(/^AMBIGUOUS_FILE/);
  expect(refusal).toContain(`"${label}"`);
  expect(refusal).not.toMatch(/--|option|null/);
  expect(await button(page, 'Apply').count()).toBe(0);

  await (value === true ? page.getByLabel(label).check() : choose(page, label, value));
  await button(page, 'Apply').click();
  expect(await runCopiedCode(page, FOUND_IDS)).toBe(ids);
});

test('a refusal that needs two controls names each in turn', async () => {
  const page = await open();
  expect(await paste(page, 'Mew,Eevee\nDitto,Onix')).toContain('"Name column"');
  await choose(page, 'Name column', 'Column 2');
  expect(await message(preview(page))).toContain('"Every row is caught"');
  await page.getByLabel('Every row is caught').check();
  expect(await itemsOf(page, 'New species')).toEqual(['Eevee', 'Onix']);
});

const wide = (...last) => ['Name', ...Array.from({ length: 13 }, (_, at) => `Game ${at}`), ...last];

test.each([
  ['under a title', 'Mine,,\nCreature,Red,"A ""b"" c"\nMew,x,\nEevee,,x', 'A "b" c'],
  ['repeated', 'Name,Got,Got\nMew,x,\nEevee,,x', 'Got (column 3)'],
  ['markup', `Name,Red,${MARKUP}\nMew,x,\nEevee,,x`, MARKUP],
  ['in JSON', '[{"name":"Mew","a":1,"b":0},{"name":"Eevee","a":0,"b":1}]', 'b'],
  ['far to the right', `${wide('2024')}\nMew,x\nEevee${','.repeat(14)}x`, '2024'],
  ['beyond a blank one', `${wide('', '2024')}\nMew,x\nEevee${','.repeat(15)}x`, '2024'],
])('a header that is %s can be chosen', async (_, sheet, label) => {
  const page = await open();
  await paste(page, sheet);
  await choose(page, 'Tick column', label);
  await button(page, 'Apply').click();
  expect(await runCopiedCode(page, FOUND_IDS)).toBe('133');
});

describe('the meaning of the ticks', () => {
  test.each([
    ['Caught', ['✓', 'x', '✓'], ['"✓" (2)', '"x" (1)']],
    ['Status', ['Have', 'Need', 'Have'], ['"Have" (2)', '"Need" (1)']],
    ['Missing', ['', 'x', ''], ['blank (2)', '"x" (1)']],
    [
      'Mine',
      [`\\'\`\${a}${MARKUP}`, 'no', `\\'\`\${a}${MARKUP}`],
      [expect.stringContaining(MARKUP), '"no" (1)'],
    ],
  ])('under %s is chosen from their values', async (header, [mew, onix, ditto], shown) => {
    const page = await open();
    await openFile(page, `Name,${header}\nMew,${mew}\nOnix,${onix}\nDitto,${ditto}\n`);
    expect(await message(preview(page))).toMatch(/^AMBIGUOUS_FILE.*"Ticks that mean caught"/);
    expect(await message(preview(page))).not.toMatch(/--|option/);
    if (header !== 'Caught') await choose(page, 'Tick column', header);
    expect(await ticksShown(page)).toEqual(shown);

    await ticks(page).getByRole('checkbox').first().check();
    expect(await itemsOf(page, 'New species')).toEqual(['Mew', 'Ditto']);
    await button(page, 'Apply').click();
    expect(await copyCode(page)).toContain('isFound');
    expect(await runCopiedCode(page, FOUND_IDS)).toBe('132,151');
  });

  test('can be any filled cell, but for some', async () => {
    const page = await open();
    await paste(page, 'Name,Caught\nMew,Red\nOnix,\nDitto,"Let""s Go"\nAbra,soon');
    await button(page, 'Any filled cell').click();
    await ticks(page).getByLabel('soon').uncheck();
    await button(page, 'Apply').click();
    expect(await runCopiedCode(page, FOUND_IDS)).toBe('132,151');
  });

  test('is forgotten with its column', async () => {
    const page = await open();
    await paste(page, 'Name,Missing,Shiny\nMew,,x\nOnix,x,');
    await choose(page, 'Tick column', 'Missing');
    await ticks(page).getByLabel('blank').check();
    await choose(page, 'Tick column', 'Shiny');
    expect(await itemsOf(page, 'New species')).toEqual(['Mew']);
    await page.getByLabel('Every row is caught').check();
    expect(await ticks(page).count()).toBe(0);
  });
});

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
])('a file in %s can be corrected in the paste box', async (_, encode) => {
  const page = await open();
  await openFile(page, encode('Flabébé\r\nEevee *\r\n'));
  expect(await button(page, 'Apply').count()).toBe(0);
  await button(page, 'Edit in the paste box').click();
  expect(await page.getByLabel('Paste a checklist').inputValue()).toBe('Flabébé\nEevee *\n');
  await page.keyboard.press('Control+End');
  for (let presses = 0; presses < 2; presses++) await page.keyboard.press('Backspace');
  expect(await itemsOf(page, 'New species')).toEqual(['Flabébé', 'Eevee']);
});

test('a workbook is refused, and is not offered as text', async () => {
  const page = await open();
  await openFile(page, 'PK\x03\x04\0\0', 'mine.xlsx');
  expect(await message(preview(page))).toMatch(/^INVALID_FILE/);
  expect(await button(page, 'Edit in the paste box').count()).toBe(0);
});

test('a long sheet is applied, and the copied calls have its result but not its text', async () => {
  const page = await open();
  await openFile(page, `Name,Caught,Note\nMew,x,${'long '.repeat(50_000)}\nOnix,,`);
  await button(page, 'Apply').click();
  expect(await copyCode(page)).not.toContain('long');
  expect(await runCopiedCode(page, FOUND_IDS)).toBe('151');
});

test.each([
  ['pasted over it', paste],
  ['in a file of the same name', openFile],
])('settings are not used for another sheet %s', async (_, give) => {
  const page = await open();
  await give(page, 'Name,Level\nMew,30');
  await page.getByLabel('Every row is caught').check();
  await give(page, 'Name,Caught\nEevee,no\nMew,yes');
  await eventually(() => ticksShown(page)).toHaveLength(2);
  expect(await itemsOf(page, 'New species')).toEqual(['Mew']);

  await ticks(page).getByLabel('"no"').check();
  await give(page, 'Name,Caught\nOnix,no\nAbra,yes');
  await eventually(() => itemsOf(page, 'New species')).toEqual(['Abra']);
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
  await openFile(page, Buffer.from('Name;Caught\r\nFlabébé;x\r\nMew;\r\n', 'latin1'));
  await eventually(() => message(preview(page))).toMatch(/^INVALID_ENCODING.*"File encoding"/);
  expect(await message(preview(page))).not.toMatch(/--|option/);
  await page.getByLabel('File encoding').fill('windows-1252');
  await button(page, 'Apply').click();
  expect(await runCopiedCode(page, FOUND_IDS)).toBe('669');
});
