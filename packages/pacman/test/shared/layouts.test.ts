import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game } from '@linkworks/pacman';
import { solve } from '@linkworks/pacman/ai';
import { formatLayout, parseLayout } from '@linkworks/pacman/text';
import { SHARED } from '@linkworks/tooling/testing';
import { describe, expect, test } from 'vitest';

const read = (name) => readFileSync(join(SHARED, 'data', 'layouts', name));

describe.each([
  ['mediumSearch.lay', 152],
  ['bigSearch.lay', 276],
])('%s', (name, fewest) => {
  const text = readFileSync(join(SHARED, 'data', 'search-layouts', name), 'utf8');
  const turn = (rows) =>
    Array.from(rows[0], (_, col) =>
      rows
        .map((row) => row[col])
        .reverse()
        .join(''),
    );

  test.each([0, 1, 2, 3])(
    `takes ${fewest} moves after %i quarter turns, mirrored or not`,
    (turns) => {
      let rows = text.trim().split('\n');
      for (let n = 0; n < turns; n++) rows = turn(rows);
      for (const layout of [rows, rows.toReversed()]) {
        const game = new Game(parseLayout(layout.join('\n')));
        const { moves } = solve(game, { shortest: true });
        for (const move of moves) game.move(move);
        expect([game.status, moves.length]).toEqual(['won', fewest]);
      }
    },
  );
});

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
