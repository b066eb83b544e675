import { button } from '../browser.js';
import { press, submit } from './page.js';

/** Some work to do on each tab, by its address. It covers the state that is hardest to store. */
export const WORK = {
  async pacman(page) {
    await button(page, 'random').click();
    await press(page, ...'aaww');
  },
  async 'castle-defense'(page) {
    await submit(page, 'Build tower', {}, { 'On land': 'Ford' });
    await submit(page, 'Add enemy', {}, { At: 'Castle' });
    await button(page, 'Attack').click();
    await submit(page, 'Sell tower');
  },
  async pokedex(page) {
    await button(page, 'Preview').click();
    await button(page, 'Apply').click();
    await submit(page, 'Explore');
    await page.getByRole('searchbox').fill('chu');
    await page.getByRole('option', { name: 'Raichu' }).click();
    await page.getByRole('checkbox', { name: 'Found' }).check();
  },
  async list(page) {
    await submit(page, 'Insert');
    await button(page, 'Cursor here').click();
    await button(page, 'Split before').click();
    await button(page, 'Remove').click();
  },
  async match(page) {
    await page.getByLabel('Names').fill('Łódź\nLondon\n"Lund"');
    await button(page, 'glob').click();
    await page.getByLabel('Ignore accents').check();
    await page.getByRole('textbox', { name: 'Pattern' }).fill('Lo*d');
  },
};

export const TABS = Object.keys(WORK);
