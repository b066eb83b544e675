import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { serveSite } from '../../site/serve.js';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1366, height: 657 } };

/** Long enough that only a hang reaches it, even on a busy machine. */
const WAIT_MS = 120_000;

function findChromium() {
  const candidates = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error('Install Chromium, or set CHROMIUM to its path');
  return found;
}

/**
 * Serves the built site from a sub-path, and returns a function that opens one of its pages. A
 * script error, a dialog, a missing file or a request to anywhere else fails the test.
 */
export function useSite() {
  let site, browser;
  beforeAll(async () => {
    site = await serveSite('/some/sub-path/');
    browser = await chromium.launch({ executablePath: findChromium() });
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  return async (path, options = {}) => {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const context = await browser.newContext({ permissions, ...options });
    context.setDefaultTimeout(WAIT_MS);
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('dialog', (dialog) => (faults.push('a dialog'), dialog.dismiss()));
    page.on('response', (response) => response.status() >= 400 && faults.push(response.url()));
    await page.route(
      (url) => !url.href.startsWith(site.url),
      (route) => (faults.push(route.request().url()), route.abort()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(site.url + path);
    return page;
  };
}

/** Polls, since a page answers in its own time. */
export const eventually = (read) => expect.poll(read, { timeout: WAIT_MS });

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Presses Tab until the element has the focus. */
export async function tabTo(page, locator) {
  for (let presses = 0; presses < 60; presses++) {
    if (await locator.evaluate((element) => element === element.ownerDocument.activeElement))
      return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${locator}`);
}
