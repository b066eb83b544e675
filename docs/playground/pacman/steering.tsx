import type { Direction } from '@linkworks/pacman';
import { useEffect, useRef, type PointerEvent, type ReactNode } from 'react';

const BUTTONS: { direction: Direction; arrow: string; keys: string[] }[] = [
  { direction: 'left', arrow: '←', keys: ['arrowleft', 'a'] },
  { direction: 'up', arrow: '↑', keys: ['arrowup', 'w'] },
  { direction: 'down', arrow: '↓', keys: ['arrowdown', 's'] },
  { direction: 'right', arrow: '→', keys: ['arrowright', 'd'] },
];
const SWIPE_PIXELS = 20;

function swipeDirection(dx: number, dy: number): Direction | undefined {
  if (Math.hypot(dx, dy) < SWIPE_PIXELS) return undefined;
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}

/** Turns keys, swipes on its children, and four buttons into steps. */
export function Steering(props: {
  step: (direction: Direction) => void;
  children: ReactNode;
}): ReactNode {
  const { step, children } = props;
  const board = useRef<HTMLDivElement>(null);
  const swipe = useRef<{ x: number; y: number }>(undefined);

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      // Fields, the code block and the browser's shortcuts need these keys themselves.
      const inUse = (event.target as Element).closest('textarea, pre') !== null;
      if (inUse || event.altKey || event.ctrlKey || event.metaKey) return;
      const button = BUTTONS.find(({ keys }) => keys.includes(event.key.toLowerCase()));
      if (!button) return;
      event.preventDefault();
      step(button.direction);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [step]);

  useEffect(() => {
    // A second finger, on the board or off it, starts a pinch, so any new press cancels a swipe.
    const cancel = (): void => (swipe.current = undefined);
    addEventListener('pointerdown', cancel, { capture: true });
    return () => removeEventListener('pointerdown', cancel, { capture: true });
  }, []);

  useEffect(() => {
    // Otherwise Chromium treats a swipe as a fling, and uses the next tap only to stop the fling.
    // React's own touch listeners are passive, so they cannot prevent it.
    function preventFling(event: TouchEvent): void {
      if (event.touches.length === 1 && event.cancelable) event.preventDefault();
    }
    const element = board.current!;
    element.addEventListener('touchmove', preventFling, { passive: false });
    return () => element.removeEventListener('touchmove', preventFling);
  }, []);

  function press(event: PointerEvent): void {
    const { isPrimary, button, clientX: x, clientY: y } = event;
    if (!isPrimary || button !== 0) return;
    swipe.current = { x, y };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function release({ clientX, clientY }: PointerEvent): void {
    const start = swipe.current;
    const direction = start && swipeDirection(clientX - start.x, clientY - start.y);
    if (direction) step(direction);
  }

  return (
    <>
      <div
        ref={board}
        className="board"
        onPointerDown={press}
        onPointerUp={release}
        onLostPointerCapture={() => (swipe.current = undefined)}
      >
        {children}
      </div>
      <div className="pad" data-repeatable>
        {BUTTONS.map(({ direction, arrow }) => (
          <button key={direction} aria-label={`Move ${direction}`} onClick={() => step(direction)}>
            {arrow}
          </button>
        ))}
      </div>
    </>
  );
}
