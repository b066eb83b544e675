import { Game, maze } from '@linkworks/pacman';
import { solve } from '@linkworks/pacman/ai';
import { describe, expect, test } from 'vitest';
import { PHONE, button, eventually, tabTo, useSite } from '../browser.js';
import { message, press, runCopiedCode, secondWindow, stat, submit, undoButton } from './page.js';

const openSite = useSite();
const open = (options) => openSite('playground/#pacman', options);

const place = (page) => page.getByRole('img').getAttribute('aria-label');
const boardText = (page) => page.locator('.board').innerText();
const paste = (page, layout) => submit(page, 'Play this maze', { 'Paste a .lay maze': layout });

/** Returns a function that sends a touch event, with a finger at each distance across the board. */
async function fingers(page) {
  const { x, y } = await page.getByRole('img').boundingBox();
  const input = await page.context().newCDPSession(page);
  const send = (type, offsets, timestamp) =>
    input.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: offsets.map((dx, id) => ({ id, x: x + dx, y: y + 50 })),
      timestamp,
    });
  const touch = (type, ...offsets) => send(type, offsets);
  // Its events carry their own times, so that it is as quick on a busy machine.
  touch.flick = async (from, to) => {
    const start = Date.now() / 1000;
    await send('touchStart', [from], start);
    for (let step = 1; step <= 6; step++) {
      await send('touchMove', [from + ((to - from) * step) / 6], start + step / 100);
    }
    await send('touchEnd', [], start + 0.065);
  };
  return touch;
}

/** Stops the page's timers, so that the solver cannot finish the game before the test acts. */
async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** Advances the stopped clock until a second window shows the solver's score. */
async function playUntilSeen(page, second) {
  await eventually(() => page.clock.runFor(100).then(() => stat(second, 'Score'))).not.toBe('0');
  await eventually(async () => (await place(page)) === (await place(second))).toBe(true);
}

async function startSolver(page, second) {
  await stopClock(page);
  await button(page, 'Watch the solver').click();
  await playUntilSeen(page, second);
}

describe('play', () => {
  test('is by keyboard alone, and so is undo', async () => {
    const page = await open();
    const start = await place(page);
    await press(page, 'ArrowLeft');
    await eventually(() => stat(page, 'Score')).toBe('10');
    await tabTo(page, undoButton(page));
    await press(page, 'Enter');
    expect([await stat(page, 'Score'), await place(page)]).toEqual(['0', start]);
  });

  test('is by tap and by swipe', async () => {
    const page = await open(PHONE);
    const start = await place(page);
    await button(page, 'Move left').tap();
    await eventually(() => place(page)).not.toBe(start);

    const touch = await fingers(page);
    await touch('touchStart', 50);
    await touch('touchMove', 150);
    await touch('touchEnd');
    await eventually(() => place(page)).toBe(start);
  });

  test('takes a tap on Undo straight after a quick swipe', async () => {
    const page = await open(PHONE);
    const { x, y } = await undoButton(page).boundingBox();
    const touch = await fingers(page);
    await touch.flick(280, 40);
    await page.touchscreen.tap(x + 10, y + 10);
    await eventually(() => message(page)).toBe('Undid the move left.');
  });

  test('is not by a pinch', async () => {
    const page = await open(PHONE);
    const touch = await fingers(page);
    await touch('touchStart', 40);
    await touch('touchStart', 40, 260);
    await touch('touchMove', 120, 180);
    await touch('touchEnd');
    await page.evaluate('new Promise(requestAnimationFrame)');
    expect(await undoButton(page).isDisabled()).toBe(true);
  });

  test('is not by a drag from the code, even after a click on the board', async () => {
    const page = await open();
    await page.getByRole('img').click({ position: { x: 60, y: 60 } });
    await page.getByRole('region', { name: 'Code' }).hover();
    await page.mouse.down();
    await page.getByRole('img').hover();
    await page.mouse.up();
    expect(await undoButton(page).isDisabled()).toBe(true);
  });

  test('takes no keys from a field or another tab', async () => {
    const page = await open();
    await button(page, 'Move left').click();
    await page.getByLabel('Paste a .lay maze').pressSequentially('aaa');
    await page.getByRole('link', { name: 'Patterns' }).click();
    await page.getByRole('textbox', { name: 'Pattern' }).pressSequentially('aaa');
    await page.getByRole('link', { name: 'Pacman' }).click();
    await eventually(() => stat(page, 'Score')).toBe('10');
  });
});

describe('the board', () => {
  test('shows a loss, which the copied calls repeat', async () => {
    const page = await open();
    await button(page, 'chasing').click();
    await press(page, ...'s'.repeat(80));
    expect(await message(page)).toMatch(/Caught/);
    expect(await boardText(page)).toContain('Game over');
    expect(await runCopiedCode(page, 'game.status')).toBe('lost');
  });

  test('names the floor, and where the dots are', async () => {
    const page = await open();
    await button(page, 'orchard').click();
    const game = new Game(maze('orchard'));
    const caption = (floor) => {
      const here = game.dots().filter((dot) => dot.floor === floor).length;
      return `Floor ${floor + 1} of 2: ${here} dots here, ${game.dotsLeft - here} elsewhere`;
    };
    expect(await boardText(page)).toBe(caption(0));

    for (const direction of solve(game).moves) {
      if (game.pacman.floor === 1) break;
      game.move(direction);
      await press(page, { up: 'w', left: 'a', down: 's', right: 'd' }[direction]);
    }
    expect(await boardText(page)).toBe(caption(1));
  });
});

describe('the solver', () => {
  test.each(['patrolling', 'random'])(
    'beats %s ghosts, and so do the copied calls',
    async (ghosts) => {
      const page = await open();
      // One roll of the dice, as another might leave no win.
      await page.evaluate('Math.random = () => 0');
      await button(page, ghosts).click();
      await button(page, 'Watch the solver').click();
      await eventually(() => boardText(page)).toContain('You win!');
      const score = (await stat(page, 'Score')).replace(',', '');
      expect(await runCopiedCode(page, '[game.status, game.score]')).toBe(`won,${score}`);
    },
  );

  test('beats chasers, survives a late Stop, and is undone as one step', async () => {
    const page = await open();
    await button(page, 'courtyard').click();
    await button(page, 'chasing').click();
    await button(page, 'Watch the solver').click();
    await eventually(() => message(page)).toMatch(/won/);
    const score = (await stat(page, 'Score')).replace(',', '');

    await page.getByRole('button', { name: /^(Stop|Watch) the solver/ }).click();
    expect(await message(page)).toMatch(/won already/);
    expect(await runCopiedCode(page, '[game.status, game.score]')).toBe(`won,${score}`);
    expect(await page.getByRole('region', { name: 'Code' }).innerText()).toContain('{ ghosts: {');

    await undoButton(page).click();
    expect([await message(page), await stat(page, 'Score')]).toEqual([
      "Undid the solver's moves.",
      '0',
    ]);
  });

  test('stops when asked, and at a key', async () => {
    const page = await open();
    await stopClock(page);
    for (const stop of [() => button(page, 'Stop the solver').click(), () => press(page, 'w')]) {
      await button(page, 'Watch the solver').click();
      await eventually(() => message(page)).toMatch(/is playing/);
      await stop();
      expect(await message(page)).toMatch(/^Move with/);
    }
  });

  test('is undone one run at a time', async () => {
    const page = await open();
    await stopClock(page);
    const code = () => page.getByRole('region', { name: 'Code' }).innerText();
    const after = [await code()];
    for (let runs = 0; runs < 2; runs++) {
      await button(page, 'Watch the solver').click();
      await eventually(() => page.clock.runFor(100).then(code)).not.toBe(after.at(-1));
      await button(page, 'Stop the solver').click();
      after.push(await code());
    }
    for (const expected of [after[1], after[0]]) {
      await undoButton(page).click();
      expect(await code()).toBe(expected);
    }
  });

  test.each(['chasing', 'Restart'])('stops when a second window presses %s', async (name) => {
    const page = await open();
    const second = await secondWindow(page);
    await startSolver(page, second);
    await button(second, name).click();
    await eventually(() => message(page)).toMatch(/^Move with/);
    await eventually(async () => (await place(page)) === (await place(second))).toBe(true);
    expect((await stat(page, 'Score')) === '0').toBe(name === 'Restart');

    // Choosing the first ghosts again must not resume the run.
    await button(second, 'patrolling').click();
    await page.getByRole('button', { name: 'patrolling', pressed: true }).waitFor();
    expect(await message(page)).toMatch(/^Move with/);
  });

  test('leaves the second window its message about the restart', async () => {
    const page = await open();
    const second = await secondWindow(page);
    await startSolver(page, second);
    await button(second, 'Restart').click();
    await eventually(() => message(page)).toMatch(/^Move with/);
    // Storage events arrive in order, so this one follows any that the stopping solver caused.
    await page.getByLabel('Paste a .lay maze').fill('typed');
    await eventually(() => second.getByLabel('Paste a .lay maze').inputValue()).toBe('typed');
    expect(await message(second)).toMatch(/^Started again/);
  });

  test("does not overwrite a second window's restart that reaches it late", async () => {
    const page = await open();
    // Holds back the first storage event, until the test sends it again.
    await page.addInitScript(() =>
      globalThis.addEventListener(
        'storage',
        (event) => {
          event.stopImmediatePropagation();
          globalThis.held = { key: event.key, newValue: event.newValue };
        },
        { once: true },
      ),
    );
    await page.reload();
    const second = await secondWindow(page);
    await startSolver(page, second);
    await button(second, 'Restart').click();
    await eventually(() => page.evaluate('"held" in globalThis')).toBe(true);
    await playUntilSeen(page, second);

    await page.evaluate('dispatchEvent(new StorageEvent("storage", held))');
    for (const window of [page, second]) await eventually(() => stat(window, 'Score')).toBe('0');
    await second.reload();
    expect(await stat(second, 'Score')).toBe('0');
  });

  test('claims no win only against the ghosts that it searched against', async () => {
    const page = await open();
    // The dot lies beyond a ghost, in a corridor too narrow to pass it.
    await paste(page, '%%%%%%\n%P G.%\n%%%%%%');
    await page.evaluate('Math.random = () => 0');
    await button(page, 'chasing').click();
    await button(page, 'Watch the solver').click();
    await eventually(() => message(page)).toMatch(/proved .* against chasing ghosts/);

    await button(page, 'random').click();
    expect(await message(page)).not.toMatch(/proved/);
    await button(page, 'Watch the solver').click();
    await eventually(() => message(page)).toMatch(/no win with this roll of the random ghosts/);
  });
});

describe('a pasted maze', () => {
  test('is played, kept over a reload, and restarted', async () => {
    const page = await open();
    await paste(page, '%%%%%%\r\n%P...%\r\n%%%%%%\r\n');
    await press(page, 'd');
    await page.reload();
    expect(await stat(page, 'Dots')).toBe('2');
    await button(page, 'Restart').click();
    expect(await stat(page, 'Dots')).toBe('3');
  });

  test.each([
    ['%%%%\n%Px%\n%%%%', /^INVALID_LAYOUT: .*line 2/],
    [`P${'.'.repeat(200)}${`\n${'.'.repeat(201)}`.repeat(200)}`, /201 by 201/],
  ])('is refused with its cause, and the game stays (%#)', async (layout, cause) => {
    const page = await open();
    await press(page, 'a');
    expect(await paste(page, layout)).toMatch(cause);
    expect(await stat(page, 'Score')).toBe('10');
  });
});

test('the chosen maze does nothing, and another can be undone', async () => {
  const page = await open();
  await press(page, 'a');
  await button(page, 'crossroads').click();
  expect(await stat(page, 'Score')).toBe('10');
  await button(page, 'orchard').click();
  expect(await stat(page, 'Score')).toBe('0');
  await undoButton(page).click();
  expect(await stat(page, 'Score')).toBe('10');
  expect(await button(page, 'crossroads').getAttribute('aria-pressed')).toBe('true');
});

test('a message about the ghosts goes when a second window changes them', async () => {
  const page = await open();
  await button(page, 'chasing').click();
  await page.getByText('The ghosts are chasing').waitFor();
  await button(await secondWindow(page), 'random').click();
  await page.getByRole('button', { name: 'random', pressed: true }).waitFor();
  expect(await page.getByText('The ghosts are chasing').count()).toBe(0);
});
