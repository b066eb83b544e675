import { textOf, type Input } from '@linkworks/engine-kit/autotest';
import type { RealmLocation } from '../../index.js';
import { createConsole } from '../../text/index.js';

const isIce = (location: RealmLocation | undefined): boolean =>
  location?.kind === 'tower' && location.effect === 'ice';

/** Whether two ice towers ever stand side by side, where the course's own solution is wrong. */
export function hasAdjacentIce(input: Input): boolean {
  if (!input.some((line) => line.startsWith('f '))) return false;
  const game = createConsole();
  const blank = input.indexOf('');
  game.write(textOf(input.slice(0, blank + 1)));
  return input.slice(blank + 1).some((command) => {
    if (command !== 'p') game.write(`${command}\n`);
    if (!command.startsWith('f')) return false;
    const { locations } = game.snapshot()!;
    return locations.some((location, index) => isIce(location) && isIce(locations[index + 1]));
  });
}

/** Checks the names, and the `e` and `t` commands, against what the assignment allows. */
function hasValidPlacements(input: Input, allowsRefusals: boolean): boolean {
  const blank = input.indexOf('');
  const names = ['Castle', 'Lair', ...input.slice(0, blank)];
  const locations = new Set(names);
  let lastEnemy = '';
  for (const command of input.slice(blank + 1)) {
    const [letter, location = '', name = '', ...stats] = command.split(' ');
    if (letter !== 'e' && letter !== 't') continue;
    if (letter === 't' && location === 'Lair') return false;
    const isUnknown = !locations.has(location);
    const hasBadStat = stats.some((stat) => Number(stat) < 1);
    const isRefused = isUnknown || hasBadStat;
    if (isRefused && !allowsRefusals) return false;
    // The assignment does not say which of the two `new_tower` checks first.
    if (letter === 't' && isUnknown && hasBadStat) return false;
    if (letter === 't' && !isRefused) locations.add(name);
    if (letter === 'e' && name < lastEnemy) return false;
    if (letter === 'e') lastEnemy = name;
    names.push(name);
  }
  return new Set(names).size === names.length;
}

export function isValid(input: Input, allowsRefusals: boolean): boolean {
  const isComplete = input.includes('') && input.at(-1) === 'q';
  return isComplete && hasValidPlacements(input, allowsRefusals) && !hasAdjacentIce(input);
}
