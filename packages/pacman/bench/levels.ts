import { LevelBuilder, type Level } from '@linkworks/pacman';
import { parseLayout } from '@linkworks/pacman/text';

/** 11 by 20, with two ghosts. A step right eats a dot, and a step left eats nothing. */
export function classicSizedMaze(): Level {
  return parseLayout(
    [
      '%%%%%%%%%%%%%%%%%%%%',
      '%........%%.......o%',
      '%.%%%.%......%.%%%.%',
      '%.....%.%%%%.%.....%',
      '%%%.%...G  G...%.%%%',
      '%...%.%%%..%%%.%...%',
      '%.%..............%.%',
      '%.%%%.%.%%%%.%.%%%.%',
      '%.....%. P...%.....%',
      '%o%%%....%%....%%%.%',
      '%%%%%%%%%%%%%%%%%%%%',
    ].join('\n'),
  );
}

/** The ghosts come to guard some dots for good, so a plain best-first search stalls here. */
export function openLevel(): Level {
  return parseLayout(
    [
      '...%......',
      '.......G..',
      '..%%....%.',
      '%%.......%',
      '.%.%..G...',
      '%.%...%%%%',
      '..P...%..%',
      '.G.G......',
    ].join('\n'),
  );
}

/** Floors that are all dots, with Pacman's row walled off from a crowd of ghosts. */
export function field(side: number, floors: number, ghosts: number): Level {
  const builder = new LevelBuilder({ rows: side, cols: 1024 });
  builder.wall(1, 0, 1, 1023).wall(side - 1, 0, side - 1, 1023);
  for (let n = 0; n < ghosts; n++) builder.ghost(2 + ((3 * n) >> 10), (3 * n) % 1024, 'left');
  for (let floor = 1; floor < floors; floor++) builder.staircase(side - 2, floor);
  return builder.build();
}
