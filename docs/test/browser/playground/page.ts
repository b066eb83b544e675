// What a visitor does and sees on any tab.
import { execFileSync } from 'node:child_process';
import { button } from '../browser.js';

export const MARKUP = '<img src=x onerror=alert(1)>';

export const form = (page, name) => page.getByRole('form', { name, exact: true });

export const undoButton = (page) => page.getByRole('button', { name: /^Undo/ });

/** The message in a form or a group. On a whole page, the toolbar's. */
export const message = (place) => place.getByRole('status').first().innerText();

export const stat = (page, name) =>
  page.getByRole('main').locator(`dt:text-is("${name}") + dd`).innerText();

/** Fills a form's text fields and menus, sends it, and returns its message. */
export async function submit(page, name, fields = {}, menus = {}) {
  for (const [label, value] of Object.entries(fields)) {
    await form(page, name).getByRole('textbox', { name: label, exact: true }).fill(value);
  }
  for (const [label, value] of Object.entries(menus)) {
    await form(page, name).getByRole('combobox', { name: label, exact: true }).selectOption(value);
  }
  await form(page, name).getByRole('button').press('Enter');
  return message(form(page, name));
}

export async function press(page, ...keys) {
  // Keys are lost until the tab is drawn.
  await undoButton(page).waitFor();
  for (const key of keys) await page.keyboard.press(key);
}

export async function copyCode(page) {
  await page.getByRole('button', { name: /^Cop(y|ied)$/ }).click();
  await button(page, 'Copied').waitFor();
  return page.evaluate('navigator.clipboard.readText()');
}

/** Runs the page's calls in Node, and returns what an expression is afterwards. */
export async function runCopiedCode(page, expression) {
  const input = `${await copyCode(page)}\nprocess.stdout.write("\\n" + String(${expression}));`;
  const output = execFileSync(process.execPath, ['--input-type=module'], { input });
  return output.toString().split('\n').at(-1);
}

/** Opens the same address in another window of the same browser. */
export async function secondWindow(page) {
  const second = await page.context().newPage();
  await second.goto(page.url());
  return second;
}
