import type { Tile } from '@linkworks/pacman';
import type { ReactNode } from 'react';

/** What lies on a tile, drawn about its centre. Walls are drawn together, by the board. */
export const ITEMS: Partial<Record<Tile, ReactNode>> = {
  dot: <circle r={0.1} fill="#ffe3bd" />,
  'power-up': <circle r={0.27} fill="#ffe3bd" />,
  apple: (
    <>
      <circle r={0.28} cy={0.06} fill="#ff5d5d" />
      <path d="M0-.15q0-.27 .25-.27q0 .22-.25 .27" fill="#6fe39a" />
    </>
  ),
  banana: <path d="M-.36 .2Q.15 .15 .22-.36Q.55 .5-.36 .2" fill="#ffe873" />,
  'stairs-up': <path d="M-.36 .36v-.24h.24v-.24h.24v-.24h.24v.72z" fill="#6fe39a" />,
  'stairs-down': <path d="M.36 .36v-.24h-.24v-.24h-.24v-.24h-.24v.72z" fill="#c58bff" />,
};
