import { textOf, type Input } from '@linkworks/engine-kit/autotest';
import type { RealmLocation } from '../../index.js';
import { createConsole } from '../../text/index.js';

const isIce = (location: RealmLocation | undefined): boolean =>
  location?.kind === 'tower' && location.effect === 'ice';

/** Whether two ice towers ever stand side by side, where the course's own solution is wrong. */
export function joinsIce(input: Input): boolean {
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

/** Taking lines out cannot repeat a name or unsort the enemies, but it can bring ice together. */
export function isValid(input: Input): boolean {
  return input.includes('') && input.at(-1) === 'q' && !joinsIce(input);
}
