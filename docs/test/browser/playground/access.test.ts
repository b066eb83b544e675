import axe from 'axe-core';
import { expect, test } from 'vitest';
import { LAPTOP, PHONE, button, useSite } from '../browser.js';
import { TABS, WORK } from './tabs.js';

const open = useSite();
const NARROW = { ...PHONE, viewport: { width: 320, height: 640 } };

/** Does a tab's work, and opens the parts that are closed at first. */
async function fill(page, tab) {
  await WORK[tab](page);
  if (tab === 'match') await button(page, 'heaviest first').click();
  if (tab !== 'pokedex') return;
  await page.getByLabel('Paste a checklist').fill('Name,Caught\nEevee,x\nNobody,x');
  await button(page, 'Preview').click();
}

test.each(TABS)('axe-core finds no fault in %s', async (tab) => {
  const page = await open(`playground/#${tab}`, LAPTOP);
  await fill(page, tab);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
});

test.each(TABS)('%s and all the tabs fit in 320 px', async (tab) => {
  const page = await open(`playground/#${tab}`, NARROW);
  await fill(page, tab);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
  const overflow = (element) => element.scrollWidth - element.clientWidth;
  expect(await page.getByRole('navigation').evaluate(overflow)).toBe(0);
  expect(await page.locator('.actions:visible').evaluate(overflow)).toBe(0);
});
