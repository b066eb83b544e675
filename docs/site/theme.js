// Runs in the browser, after TypeDoc's own script.
/* global document, Event */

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

/** TypeDoc leaves its search dialog open when the chosen result is on the current page. */
function closeSearchOnChoice() {
  document.getElementById('tsd-search-results').addEventListener('click', ({ target }) => {
    if (target.closest('a')) target.closest('dialog').dispatchEvent(new Event('cancel'));
  });
}

replaceMenuTrigger();
closeSearchOnChoice();
