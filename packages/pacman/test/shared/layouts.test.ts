import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game } from '@linkworks/pacman';
import { solve } from '@linkworks/pacman/ai';
import { formatLayout, parseLayout } from '@linkworks/pacman/text';
import { SHARED } from '@linkworks/tooling/testing';
import { describe, expect, test } from 'vitest';

const read = (name) => readFileSync(join(SHARED, 'data', 'layouts', name));

describe.each(Object.entries(JSON.parse(read('expected.json').toString())))(
  '%s',
  (name, expected) => {
    const level = parseLayout(read(name));

    test("reads as in Berkeley's own loader", () => {
      const [rows] = level.floors;
      const placesOf = (symbol) =>
        rows.flatMap((text, row) =>
          [...text].flatMap((tile, col) => (tile === symbol ? [[row, col]] : [])),
        );
      const byPlace = (a, b) => a[0] - b[0] || a[1] - b[1];
      expect({
        rows: rows.length,
        cols: rows[0].length,
        walls: placesOf('%').length,
        food: placesOf('.').length,
        capsules: placesOf('o'),
        pacman: [level.pacman.row, level.pacman.col],
        ghosts: level.ghosts.map(({ row, col }) => [row, col]),
      }).toEqual({
        ...expected,
        capsules: expected.capsules.toSorted(byPlace),
        ghosts: expected.ghosts.toSorted(byPlace),
      });
    });

    test('survives a round trip', () => {
      expect(parseLayout(formatLayout(level))).toStrictEqual(level);
    });

    test('is won by solve', () => {
      const game = new Game(level);
      for (const direction of solve(game).moves) game.move(direction);
      expect(game.status).toBe('won');
    });
  },
);
