import { expect, test } from 'vitest';
import { LAPTOP, PHONE, button, eventually, tabTo, useSite } from '../browser.js';
import { MARKUP, form, message, runCopiedCode, stat, submit, undoButton } from './page.js';

const openSite = useSite();
const open = (options) => openSite('playground/#castle-defense', options);

test('a siege is stepped through by keyboard, with health bars and undo', async () => {
  const page = await open();
  const health = () => page.getByLabel("Orc's health").getAttribute('value');
  for (const [control, hp] of [
    [button(page, 'Advance'), '12'],
    [button(page, 'Attack'), '8'],
    [undoButton(page), '12'],
  ]) {
    await tabTo(page, control);
    await page.keyboard.press('Space');
    await eventually(health).toBe(hp);
  }
  await submit(page, 'Buff', { By: '-5' });
  await eventually(health).toBe('7');
  expect(await runCopiedCode(page, 'realm.enemy("Orc").hp')).toBe('7');
});

test('markup stays text, in a refusal and in a name', async () => {
  const page = await open();
  expect(await submit(page, 'Add enemy', { Name: MARKUP })).toMatch(/^INVALID_NAME: .*<img src=x/);
  const name = '<img/src="x"/onerror=alert(1)>';
  await submit(page, 'Add enemy', { Name: name });
  await eventually(() => page.getByLabel('Enemies at Lair').innerText()).toContain(name);
  expect(await page.locator('img').count()).toBe(0);
  expect(await runCopiedCode(page, 'realm.location("Lair").enemies[0].name')).toBe(name);
});

test('every number field says what it needs, and nothing is done', async () => {
  const page = await open();
  for (const [action, label, text] of [
    ...['', '--3', '1.5', '1e3', '9'.repeat(30)].map((text) => ['Buff', 'By', text]),
    ['Add enemy', 'HP', '0'],
    ['Add tower', 'Power', 'five'],
    ['Build tower', 'Uses', '-1'],
    ['Repair', 'Defense', ' '],
  ]) {
    expect(await submit(page, action, { [label]: text })).toContain(
      `${label} needs a whole number`,
    );
  }
  expect(await undoButton(page).isDisabled()).toBe(true);
});

test.each([
  ['a laptop', LAPTOP],
  ['a phone', PHONE],
])('on %s, a refusal is on the screen, just below its control', async (_, options) => {
  const page = await open(options);
  await submit(page, 'Add tower');
  const enemy = form(page, 'Add enemy');
  await enemy.getByLabel('Name').fill('Cave Troll');
  const control = enemy.getByRole('button');
  await control.evaluate((element) => element.scrollIntoView({ block: 'end' }));
  await control.click();

  expect(await message(enemy)).toMatch(/^INVALID_NAME/);
  const bottomOf = async (locator) => {
    const { y, height } = await locator.boundingBox();
    return Math.floor(y + height);
  };
  await eventually(() => bottomOf(enemy.getByRole('status'))).toBeLessThanOrEqual(
    options.viewport.height,
  );
  expect(
    (await enemy.getByRole('status').boundingBox()).y - (await bottomOf(control)),
  ).toBeLessThan(10);
  expect(await message(form(page, 'Add tower'))).toBe('');
});

test("messages tell of the Castle's damage and of a portal", async () => {
  const page = await open();
  await submit(page, 'Add enemy', {}, { At: 'Castle' });
  await button(page, 'Attack').click();
  expect(await message(page)).toBe('The Castle takes 15 damage.');

  await submit(page, 'Set effect', { 'Search term': 'Frost' }, { Effect: 'portal' });
  await button(page, 'Advance').click();
  expect(await message(page)).toContain('Troll gets past the Castle.');
  expect(await message(page)).toContain('The portal at Frostspire sends Orc back to the Lair.');
});

test('an order that changes nothing says why, and Undo names the one before it', async () => {
  const page = await open();
  await submit(page, 'Add enemy');
  expect(await submit(page, 'Buff', { By: '0' })).toMatch(/2 matches, but nothing changed/);
  expect(await submit(page, 'Buff', { 'Search term': 'Zed' })).toBe('No enemy matches "Zed".');
  expect(await submit(page, 'Set effect', { 'Search term': 'Z' })).toBe('No tower matches "Z".');

  expect(await undoButton(page).innerText()).toMatch(/^Undo\s+adding Troll$/);
  await undoButton(page).click();
  expect([await message(page), await stat(page, 'Enemies')]).toEqual(['Undid adding Troll.', '4']);
});

test('towers are built and sold, and the Castle is repaired', async () => {
  const page = await open();
  await submit(page, 'Build tower', { Power: '9' }, { 'On land': 'Ford' });
  expect(await submit(page, 'Sell tower', {}, { Tower: 'Keep' })).toMatch(/Keep is gone/);
  expect(await submit(page, 'Repair')).toMatch(/110/);
  expect(
    await runCopiedCode(page, '[realm.location("Ford").power, realm.location("Keep").kind]'),
  ).toBe('9,land');

  await submit(page, 'Sell tower');
  await submit(page, 'Sell tower');
  expect(await submit(page, 'Sell tower')).toBe('There is no tower to sell.');
});

test.each(['Sell tower', 'Build tower'])(
  'a double click on %s acts on one tower',
  async (action) => {
    const page = await open();
    await button(page, action).dblclick();
    expect(await page.locator('[data-kind=tower]').count()).toBe(action === 'Sell tower' ? 1 : 3);
  },
);

test('quick clicks on Repair each count', async () => {
  const page = await open();
  await button(page, 'Repair').dblclick();
  expect(await stat(page, 'Defense')).toBe('120');
});

test('a menu whose choice disappears goes back to its default, and stays there', async () => {
  const page = await open();
  const menu = form(page, 'Add enemy').getByRole('combobox');
  await submit(page, 'Add tower');
  await menu.selectOption('Ballista');
  await button(page, 'Restart').click();
  expect(await menu.inputValue()).toBe('Lair');
  await undoButton(page).click();
  expect(await submit(page, 'Add enemy')).toBe('Troll joins the siege at Lair.');
});
