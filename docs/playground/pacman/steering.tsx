import type { Direction } from '@linkworks/pacman';
import { useEffect, useRef, type ReactNode } from 'react';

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
  const touched = useRef({ x: 0, y: 0 });

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      // The code block and the browser's shortcuts need these keys themselves.
      const inUse = (event.target as Element).closest('pre') !== null;
      if (inUse || event.altKey || event.ctrlKey || event.metaKey) return;
      const button = BUTTONS.find(({ keys }) => keys.includes(event.key.toLowerCase()));
      if (!button) return;
      event.preventDefault();
      step(button.direction);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [step]);

  return (
    <>
      <div
        className="board"
        onPointerDown={({ clientX, clientY }) => (touched.current = { x: clientX, y: clientY })}
        onPointerUp={({ clientX, clientY }) => {
          const direction = swipeDirection(
            clientX - touched.current.x,
            clientY - touched.current.y,
          );
          if (direction) step(direction);
        }}
      >
        {children}
      </div>
      <div className="pad">
        {BUTTONS.map(({ direction, arrow }) => (
          <button key={direction} aria-label={`Move ${direction}`} onClick={() => step(direction)}>
            {arrow}
          </button>
        ))}
      </div>
    </>
  );
}
