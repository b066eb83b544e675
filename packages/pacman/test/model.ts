const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
const LEFT_OF = { up: 'left', left: 'down', down: 'right', right: 'up' };
const POINTS = { '.': 10, a: 20, b: 20, o: 50 };

const same = (a, b) => a.floor === b.floor && a.row === b.row && a.col === b.col;

/**
 * The rules again, slowly and on plain arrays, sharing no code with the engine.
 * Takes a snapshot, and returns the snapshot after one turn.
 */
export function modelTurn(snapshot, direction, steered = {}) {
  const game = JSON.parse(JSON.stringify({ ...snapshot, started: undefined }));
  const map = game.floors.map((rows) => rows.map((text) => [...text]));
  const [rows, cols] = [map[0].length, map[0][0].length];
  const tile = ({ floor, row, col }) => map[floor][row]?.[col];
  const next = ({ floor, row, col }, way) => ({
    floor,
    row: (row + STEPS[way][0] + rows) % rows,
    col: (col + STEPS[way][1] + cols) % cols,
  });
  const farEnd = (place) => ({
    ...place,
    floor: place.floor + ({ '<': 1, '>': -1 }[tile(place)] ?? 0),
  });
  const take = (place, symbols) => {
    if (!symbols.includes(tile(place))) return;
    game.score += POINTS[tile(place)] ?? 0;
    map[place.floor][place.row][place.col] = ' ';
  };
  const isPlaying = () => game.status === 'playing';
  const contact = () => {
    const ghost = game.ghosts.find((other) => same(other, game.pacman));
    if (ghost && game.power === 0) game.status = 'lost';
    else if (ghost) {
      game.score += 100;
      game.ghosts = game.ghosts.filter((other) => other !== ghost);
    }
    return ghost !== undefined;
  };

  function movePacman() {
    if (tile(next(game.pacman, direction)) !== '%') game.pacman = next(game.pacman, direction);
    const { floor, row, col } = game.pacman;
    const found = tile(game.pacman);
    take(game.pacman, '.abo');
    if (found === 'o') game.power += 10;
    for (let n = 0; found === 'a' && n < 25; n++) {
      take({ floor, row: row - 2 + Math.floor(n / 5), col: col - 2 + (n % 5) }, '.ab%');
    }
    for (const [down, across] of found === 'b' ? Object.values(STEPS) : []) {
      const place = { floor, row, col };
      for (; (tile(place) ?? '%') !== '%'; place.row += down, place.col += across)
        take(place, '.ab');
    }
    contact();
    if (isPlaying()) game.pacman = farEnd(game.pacman);
    if (isPlaying()) contact();
    if (isPlaying() && !map.flat(2).includes('.')) game.status = 'won';
  }

  function moveGhost(ghost) {
    const ends = (way) => [next(ghost, way), farEnd(next(ghost, way))];
    const isFree = (way) =>
      tile(next(ghost, way)) !== '%' &&
      !game.ghosts.some((other) => other !== ghost && ends(way).some((end) => same(end, other)));
    const go = (way) => {
      if (!isFree(way)) return false;
      ends(way).some((end) => Object.assign(ghost, end) && contact());
      return true;
    };

    if (steered[ghost.id]) {
      go(Object.assign(ghost, { heading: steered[ghost.id], steps: 0 }).heading);
    } else if (game.power > 0) {
      const stairs = map[ghost.floor].flat().indexOf(ghost.floor < game.pacman.floor ? '<' : '>');
      const isNear = ghost.floor === game.pacman.floor;
      const threat = isNear ? game.pacman : { row: Math.floor(stairs / cols), col: stairs % cols };
      const distance = (way) =>
        (next(ghost, way).row - threat.row) ** 2 + (next(ghost, way).col - threat.col) ** 2;
      const [best] = Object.keys(STEPS)
        .filter((way) => isFree(way) && !ends(way).some((end) => same(end, game.pacman)))
        .sort((a, b) => distance(b) - distance(a));
      if (best) go(best);
    } else if (!go(ghost.heading) || ++ghost.steps === 10 - 2 * ghost.leg) {
      Object.assign(ghost, { heading: LEFT_OF[ghost.heading], leg: (ghost.leg + 1) % 5, steps: 0 });
    }
  }

  movePacman();
  const order = game.ghosts.toSorted((a, b) => a.floor - b.floor || a.row - b.row || a.col - b.col);
  for (const ghost of order) if (isPlaying()) moveGhost(ghost);
  if (isPlaying() && game.power > 0) game.power--;
  const after = { ...game, floors: map.map((floor) => floor.map((row) => row.join(''))) };
  const hasStarted = JSON.stringify(after) !== JSON.stringify(snapshot);
  const progress = game.ghosts.map(({ leg, steps }) => leg + steps);
  const looksNew = isPlaying() && game.score === 0 && Math.max(...progress) === 0;
  return hasStarted && looksNew ? { ...after, started: true } : after;
}
