import { describe, expect, test } from 'vitest';
import { PHONE, button, eventually, runCopiedCode, stat, tabTo, useSite } from './browser.js';

const open = useSite();
const MARKUP = '<img src=x onerror=alert(1)>';

const status = (page) => page.getByRole('status').innerText();
const form = (page, name) => page.getByRole('form', { name });

async function submit(page, name, fields) {
  for (const [label, value] of Object.entries(fields)) {
    await form(page, name).getByLabel(label, { exact: true }).fill(value);
  }
  await form(page, name).getByRole('button').press('Enter');
}

describe('Pacman', () => {
  const place = (page) => page.getByRole('img').getAttribute('aria-label');

  test('is played and undone by keyboard alone', async () => {
    const page = await open('playground/#pacman');
    const start = await place(page);
    await page.keyboard.press('ArrowLeft');
    await eventually(() => stat(page, 'Score')).toBe('10');
    await tabTo(page, button(page, 'Undo'));
    await page.keyboard.press('Enter');
    await eventually(async () => [await stat(page, 'Score'), await place(page)]).toEqual([
      '0',
      start,
    ]);
  });

  test('is played by tap and by swipe', async () => {
    const page = await open('playground/#pacman', PHONE);
    const start = await place(page);
    await button(page, 'Move left').tap();
    await eventually(() => place(page)).not.toBe(start);

    const { x, y } = await page.getByRole('img').boundingBox();
    const input = await page.context().newCDPSession(page);
    const touch = (type, ...offsets) =>
      input.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: offsets.map((dx) => ({ x: x + dx, y: y + 50 })),
      });
    await touch('touchStart', 50);
    await touch('touchMove', 150);
    await touch('touchEnd');
    await eventually(() => place(page)).toBe(start);
  });

  test('is won by the solver, and the copied calls win too', async () => {
    const page = await open('playground/#pacman');
    await button(page, 'Watch the solver').click();
    await eventually(() => status(page)).toMatch(/won/);
    const score = (await stat(page, 'Score')).replace(',', '');
    expect(await runCopiedCode(page, '[game.status, game.score]')).toBe(`won,${score}`);
  });

  test('is lost by standing still among chasing ghosts, in the copied calls too', async () => {
    const page = await open('playground/#pacman');
    await button(page, 'chasing').click();
    for (let turn = 0; turn < 80; turn++) await page.keyboard.press('s');
    await eventually(() => status(page)).toMatch(/Caught/);
    expect(await runCopiedCode(page, 'game.status')).toBe('lost');
  });

  test('takes no keys while another tab is open, and keeps its game', async () => {
    const page = await open('playground/#pacman');
    await button(page, 'Move left').click();
    await page.getByRole('link', { name: 'Patterns' }).click();
    await page.getByRole('textbox', { name: 'Pattern' }).pressSequentially('aaa');
    await page.getByRole('link', { name: 'Pacman' }).click();
    await eventually(() => stat(page, 'Score')).toBe('10');
  });
});

describe('Castle Defense', () => {
  test('steps through a siege by keyboard, with health bars and undo', async () => {
    const page = await open('playground/#castle-defense');
    const health = () => page.getByLabel("Orc's health").getAttribute('value');
    for (const [name, hp] of [
      ['Advance', '12'],
      ['Attack', '8'],
      ['Undo', '12'],
    ]) {
      await tabTo(page, button(page, name));
      await page.keyboard.press('Space');
      await eventually(health).toBe(hp);
    }
    await submit(page, 'Buff', { By: '-5' });
    await eventually(health).toBe('7');
    expect(await runCopiedCode(page, 'realm.enemy("Orc").hp')).toBe('7');
  });

  test('keeps markup as text, in a refusal and in a name', async () => {
    const page = await open('playground/#castle-defense');
    await submit(page, 'Add enemy', { Name: MARKUP });
    await eventually(() => status(page)).toMatch(/^INVALID_NAME: .*<img src=x/);
    const name = '<img/src="x"/onerror=alert(1)>';
    await submit(page, 'Add enemy', { Name: name });
    await eventually(() => page.getByLabel('Enemies at Lair').innerText()).toContain(name);
    expect(await page.locator('img').count()).toBe(0);
    expect(await runCopiedCode(page, 'realm.location("Lair").enemies[0].name')).toBe(name);
  });
});

describe('the Pokedex', () => {
  test('is searched and browsed by keyboard, with evolution trees', async () => {
    const page = await open('playground/#pokedex');
    await tabTo(page, page.getByRole('searchbox'));
    await page.keyboard.type('vaporeon');
    await tabTo(page, page.getByRole('listbox'));
    await page.keyboard.press('ArrowDown');
    const family = page.getByRole('list', { name: 'Evolutions' }).getByRole('button');
    await eventually(() => family.count()).toBe(9);
    expect(await family.first().innerText()).toBe('Eevee');
    expect(await runCopiedCode(page, '[dex.current.id, shown.size]')).toBe('134,1');
  });

  test('explores, and undoes it', async () => {
    const page = await open('playground/#pokedex');
    await submit(page, 'Explore', { Encounters: '3' });
    await eventually(() => stat(page, 'Found')).toBe('3');
    await button(page, 'Undo').click();
    await eventually(() => stat(page, 'Found')).toBe('0');
  });

  test('keeps markup in a name as text', async () => {
    const page = await open('playground/#pokedex');
    await submit(page, 'Add species', { Name: MARKUP });
    await page.getByRole('option', { name: MARKUP }).click();
    await page.getByRole('heading', { name: MARKUP }).waitFor();
    expect(await page.locator('img').count()).toBe(0);
  });
});

test('patterns match as they are typed, and markup stays text', async () => {
  const page = await open('playground/#match');
  const pattern = page.getByRole('textbox', { name: 'Pattern' });
  const matches = () =>
    page.getByRole('list', { name: 'Matches' }).getByRole('listitem').allInnerTexts();
  await pattern.fill('Pi[ck');
  await eventually(() => status(page)).toContain('Pi[ck');
  await page.keyboard.type('][ah]');
  await eventually(matches).toEqual(['Pikachu', 'Pichu']);

  await page.getByLabel('Names').fill(`plain\n${MARKUP}`);
  await pattern.fill('<img');
  await eventually(matches).toEqual([MARKUP]);
  expect(await page.locator('img').count()).toBe(0);
});
