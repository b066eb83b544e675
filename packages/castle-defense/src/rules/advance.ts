import type { Band } from './band.js';
import type { Site } from './road.js';
import type { Events, Outcome, State } from './state.js';

/** Counts the enemies that left. Bands that meet are interleaved by name when next they are read. */
export function advanceEnemies(state: State, events: Events): Outcome {
  const escaped = leaveCastle(state, events);
  const anyStepped = stepTowardCastle(state, events);
  firePortals(state, events);
  return { count: escaped, changed: escaped > 0 || anyStepped };
}

/** Those at the Castle leave the game, and do no harm by leaving. */
function leaveCastle({ road, horde }: State, events: Events): number {
  const { band } = road.castle;
  if (!band) return 0;

  const { size } = band;
  for (const foe of events ? band.inNameOrder() : band.inAnyOrder()) {
    horde.remove(foe);
    events?.push({ type: 'enemy-escaped', enemy: foe.name });
  }
  return size;
}

/**
 * All others take one step, but ice holds those whose HP is below its power. Starting nearest the
 * Castle makes the step simultaneous: nobody arrives at a location that has yet to be judged.
 */
function stepTowardCastle({ horde }: State, events: Events): boolean {
  let anyStepped = false;
  for (const band of horde.bands()) {
    const { tower, towardCastle } = band.site;
    const walkers = tower?.effect === 'ice' ? horde.holdBelow(band, tower.power) : band;
    if (!walkers) continue;

    reportJourney('enemy-moved', walkers, towardCastle, events);
    horde.move(walkers, towardCastle);
    anyStepped = true;
  }
  return anyStepped;
}

/** Everyone now on a portal goes back to the Lair, and a portal that sent someone closes. */
function firePortals({ road, horde }: State, events: Events): void {
  for (const band of horde.bands()) {
    const { tower } = band.site;
    if (tower?.effect !== 'portal') continue;

    reportJourney('enemy-teleported', band, road.lair, events);
    horde.move(band, road.lair);
    tower.effect = 'none';
    events?.push({ type: 'effect-changed', tower: tower.name, effect: 'none' });
  }
}

function reportJourney(
  type: 'enemy-moved' | 'enemy-teleported',
  band: Band,
  to: Site,
  events: Events,
): void {
  if (!events) return;
  for (const { name } of band.inNameOrder()) {
    events.push({ type, enemy: name, from: band.site.name, to: to.name });
  }
}
