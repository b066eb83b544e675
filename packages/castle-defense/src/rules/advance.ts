import type { Band } from './band.js';
import type { RealmEvent } from './events.js';
import type { Site } from './road.js';
import type { Events, Outcome, State } from './state.js';

interface Step {
  anyStepped: boolean;
  readonly onPortals: Band[];
}

/** Counts the enemies that left. Bands that meet are interleaved by name when next they are read. */
export function advanceEnemies(state: State, events: Events): Outcome {
  const escaped = leaveCastle(state, events);
  const { anyStepped, onPortals } = stepTowardCastle(state, events);
  for (const band of onPortals) firePortal(state, band, events);
  return { count: escaped, changed: escaped > 0 || anyStepped };
}

/** Those at the Castle leave the game, and do no harm by leaving. */
function leaveCastle({ road, horde }: State, events: Events): number {
  const { band } = road.castle;
  if (!band) return 0;

  const leaving = events ? band.inNameOrder() : band.inAnyOrder();
  for (const foe of leaving) {
    horde.remove(foe);
    events?.push({ type: 'enemy-escaped', enemy: foe.name });
  }
  return leaving.length;
}

/**
 * All others take one step, but ice holds those whose HP is below its power. Starting nearest the
 * Castle makes the step simultaneous: nobody arrives at a location that has yet to be judged.
 */
function stepTowardCastle({ horde }: State, events: Events): Step {
  const step: Step = { anyStepped: false, onPortals: [] };
  for (const band of horde.bands()) {
    const { tower, towardCastle } = band.site;
    const walkers = tower?.effect === 'ice' ? horde.holdBelow(band, tower.power) : band;
    if (!walkers) continue;

    if (events) reportJourney('enemy-moved', walkers, towardCastle, events);
    horde.step(walkers);
    step.anyStepped = true;
    if (towardCastle.tower?.effect === 'portal') step.onPortals.push(walkers);
  }
  return step;
}

/** Those who stepped onto a portal go back to the Lair, and the portal closes. */
function firePortal({ road, horde }: State, band: Band, events: Events): void {
  const tower = band.site.tower!;
  if (events) reportJourney('enemy-teleported', band, road.lair, events);
  horde.teleport(band, road.lair);
  tower.effect = 'none';
  events?.push({ type: 'effect-changed', tower: tower.name, effect: 'none' });
}

function reportJourney(
  type: 'enemy-moved' | 'enemy-teleported',
  band: Band,
  to: Site,
  events: RealmEvent[],
): void {
  for (const { name } of band.inNameOrder()) {
    events.push({ type, enemy: name, from: band.site.name, to: to.name });
  }
}
