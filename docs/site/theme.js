// Runs in the browser, after TypeDoc's own script.
/* global document, location, sessionStorage, setTimeout, Event, HTMLInputElement */

/** TypeDoc's menu cannot be opened by keyboard, so a real button replaces its trigger. */
function replaceMenuTrigger() {
  const trigger = document.getElementById('tsd-toolbar-menu-trigger');
  const menu = document.querySelector('.col-sidebar');
  const button = document.createElement('button');
  for (const name of ['id', 'class', 'aria-label']) {
    button.setAttribute(name, trigger.getAttribute(name));
  }
  button.append(...trigger.childNodes);
  trigger.replaceWith(button);

  function setOpen(open) {
    document.documentElement.classList.toggle('has-menu', open);
    button.ariaExpanded = String(open);
  }
  setOpen(false);

  button.addEventListener('click', () => {
    setOpen(true);
    menu.querySelector('summary, a').focus();
  });
  menu.addEventListener('click', ({ target }) => target.closest('a') && setOpen(false));
  document.querySelector('.overlay').addEventListener('click', () => setOpen(false));
  document.addEventListener('focusin', ({ target }) => menu.contains(target) || setOpen(false));
  document.addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape' || button.ariaExpanded === 'false') return;
    setOpen(false);
    button.focus();
  });
}

/** Turns typed or pasted text into words that the search index can hold. */
function toQuery(text) {
  // A pasted error is explained where its code is, and the rest of its message would hide that.
  const errorCode = /\b[A-Z]+(_[A-Z]+)+(?=:)/.exec(text);
  if (errorCode) return errorCode[0];
  const plain = text.normalize('NFD').replace(/\p{M}/gu, '');
  const words = plain.match(/[\p{L}\p{N}_]+([./][\p{L}\p{N}_]+)*/gu) ?? [];
  // In `queue.moveToFront`, only the part after the dot may be one of our names.
  return words.map((word) => word.replace(/^.+\.(.+)/, '$& $1')).join(' ');
}

/**
 * TypeDoc passes the field's value to Lunr, which reads `:`, `^`, `~`, `+` and `-` as operators.
 * TypeDoc has no hook for the query, so the field reports a cleaned value and still shows the text.
 */
function cleanSearchQueries() {
  const field = document.getElementById('tsd-search-input');
  const { get, set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
  Object.defineProperty(field, 'value', { get: () => toQuery(get.call(field)), set });
  // On opening the dialog, TypeDoc selects only as many characters as the cleaned value has.
  field.setSelectionRange = () => field.select();
}

/** Focuses the heading that the address points to, or else the page's title. */
function focusResult() {
  const heading = document.getElementById(location.hash.slice(1)) ?? document.querySelector('h1');
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/** Moves the focus to a chosen search result, on this page or on the one that it opens. */
function followSearchResults() {
  const dialog = document.getElementById('tsd-search');
  const key = 'linkworks-search-result';
  dialog.addEventListener('click', ({ target }) => {
    const link = target.closest('a');
    if (!link) return;
    // TypeDoc would leave the dialog open over a result on the current page.
    dialog.dispatchEvent(new Event('cancel'));
    if (link.pathname === location.pathname && link.hash) {
      dialog.addEventListener('close', focusResult, { once: true });
    } else {
      sessionStorage.setItem(key, link.href);
    }
  });
  if (sessionStorage.getItem(key) === location.href) focusResult();
  sessionStorage.removeItem(key);
}

/** TypeDoc ignores Enter until an arrow key has chosen a result. */
function openFirstResultOnEnter() {
  const field = document.getElementById('tsd-search-input');
  const openFirst = () =>
    document.querySelector('#tsd-search[open] #tsd-search-results a')?.click();
  field.addEventListener(
    'keydown',
    ({ key, isComposing }) => {
      const chosen = document.getElementById(field.getAttribute('aria-activedescendant'));
      // TypeDoc searches 200 ms after the last letter, so the results may be outdated until then.
      if (key === 'Enter' && !isComposing && !chosen) setTimeout(openFirst, 250);
    },
    { capture: true },
  );
}

replaceMenuTrigger();
cleanSearchQueries();
followSearchResults();
openFirstResultOnEnter();
