// An action changes what its button would do next, so a double click or a held Enter acts once.
// Controls that are meant to be pressed again and again are marked `data-repeatable`, or are inside
// an element that is.

function ignore(event: Event, controls: string): void {
  const control = (event.target as Element).closest(controls);
  if (!control || control.closest('[data-repeatable]')) return;
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreRepeatedPresses(): void {
  addEventListener('click', (event) => event.detail > 1 && ignore(event, 'button'), true);
  addEventListener(
    'keydown',
    // Enter in a field sends its form.
    (event) => event.repeat && event.key === 'Enter' && ignore(event, 'button, input, select'),
    true,
  );
}
