// Each tab's code, run as it is copied in a project that has installed the five tarballs.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Consumer } from '../../../../packages/tooling/src/release/consumer.js';
import { packTarballs } from '../../../../packages/tooling/src/release/tarballs.js';
import { useSite } from '../browser.js';
import { copyCode, stat } from './page.js';
import { WORK } from './tabs.js';

const open = useSite();
const scratch = mkdtempSync(join(tmpdir(), 'linkworks-'));
const consumer = new Consumer(join(scratch, 'project'));
beforeAll(() => consumer.npm('install', '--offline', ...packTarballs(scratch)));
afterAll(() => rmSync(scratch, { recursive: true }));

const run = async (page) => consumer.node('copied.mjs', await copyCode(page));

async function workOn(tab) {
  const page = await open(`playground/#${tab}`);
  await WORK[tab](page);
  return { page, printed: await run(page) };
}

async function stats(page, ...names) {
  const figures = await Promise.all(names.map((name) => stat(page, name)));
  return figures.join(' ').replaceAll(',', '');
}

test('Pacman prints its board and its figures', async () => {
  const { page, printed } = await workOn('pacman');
  expect(printed).toContain(`playing ${await stats(page, 'Score', 'Dots', 'Power')}\n`);
  const rows = printed.split('\n').filter((line) => line.startsWith('|'));
  const row = rows.findIndex((line) => line.includes('^_^'));
  const col = (rows[row].indexOf('^_^') - 1) / 4;
  expect(await page.getByRole('img').getAttribute('aria-label')).toContain(
    `row ${row}, column ${col}`,
  );
});

test('Castle Defense prints its road, enemies and defense', async () => {
  const { page, printed } = await workOn('castle-defense');
  const names = Array.from(printed.matchAll(/\^ +(\S+)/g), ([, name]) => name);
  expect(names).toEqual(await page.locator('.road :is(strong, .enemy span)').allInnerTexts());
  const health = Array.from(printed.matchAll(/hp: (\S+)\]/g), ([, hp]) => hp);
  expect(health).toEqual(await page.locator('.enemy small').allInnerTexts());
  expect(/Defenses: +(\d+)/.exec(printed)[1]).toBe(await stat(page, 'Defense'));
});

test('the Pokedex prints its figures and its card', async () => {
  const { page, printed } = await workOn('pokedex');
  expect(printed.split('\n')[0]).toBe(await stats(page, 'Species', 'Found', 'Shown'));
  expect(printed).toMatch(/name: 'Raichu'.*found: true/s);
});

test('the lists print their values and the cursor', async () => {
  const { page, printed } = await workOn('list');
  const shown = await page.locator('.linked span').allInnerTexts();
  const cursor = await page.locator('.linked li:has(.cursor) span').innerText();
  expect(printed.match(/\w+/g)).toEqual([...shown, cursor]);
  expect(printed).toMatch(/^\[ 'Oslo' \]/);
});

test('Patterns prints its matches, among typed names and among the species', async () => {
  const { page, printed } = await workOn('match');
  const shown = () => page.locator('.matches li').allInnerTexts();
  expect([printed, await shown()]).toEqual(['Łódź\nLondon\n', ['Łódź', 'London']]);
  await page.getByRole('button', { name: 'Restart' }).click();
  expect((await run(page)).trimEnd().split('\n')).toEqual(await shown());
});

test.each([
  ['heaviest first', 'Lugia\nLotad\nLondon\nLund\n'],
  ['shortest first', 'Lund\nLotad\nLugia\nLondon\n'],
])('Patterns prints its matches %s', async (order, expected) => {
  const page = await open('playground/#match');
  await page.getByLabel('Names').fill('Lund\nLotad\nOslo\nLugia\nLondon');
  await page.getByRole('textbox', { name: 'Pattern' }).fill('L');
  await page.getByRole('button', { name: order }).click();
  const shown = await page.locator('.matches li').allInnerTexts();
  expect(shown.map((text) => `${text.split(' ')[0]}\n`).join('')).toBe(expected);
  expect(await run(page)).toBe(expected);
});
