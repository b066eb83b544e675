import type { RealmEvent } from '@linkworks/castle-defense';
import { listed, numeral } from '../shared/words.js';

const EFFECTS = { none: 'has no effect now', ice: 'is iced', portal: 'is a portal now' };

function sentenceOf(event: RealmEvent): string | undefined {
  switch (event.type) {
    case 'enemy-added':
      return `${event.enemy} joins the siege at ${event.location}.`;
    case 'enemy-escaped':
      return `${event.enemy} gets past the Castle.`;
    case 'enemy-teleported':
      return `The portal at ${event.from} sends ${event.enemy} back to the Lair.`;
    case 'enemy-hit':
      return `${event.location} hits ${event.enemy} for ${numeral(event.damage)}.`;
    case 'enemy-buffed':
      return `${event.enemy} has ${numeral(Math.max(event.hp, 0))} HP.`;
    case 'enemy-died':
      return `${event.enemy} dies.`;
    case 'tower-added':
    case 'tower-built':
      return `A tower stands at ${event.tower}.`;
    case 'tower-buffed':
      return `${event.tower} has ${event.buff} ${numeral(event[event.buff])}.`;
    case 'tower-destroyed':
      return `The tower at ${event.tower} is gone, and leaves open land.`;
    case 'effect-changed':
      return `${event.tower} ${EFFECTS[event.effect]}.`;
    case 'castle-damaged':
      return `The Castle takes ${numeral(event.damage)} damage.`;
    case 'castle-repaired':
      return `The Castle's defense is up to ${numeral(event.defense)}.`;
    default:
      return undefined;
  }
}

/** Describes one call's events. All the enemies that moved share one sentence. */
export function narrate(events: readonly RealmEvent[]): string {
  const movers = events.flatMap((event) => (event.type === 'enemy-moved' ? [event.enemy] : []));
  const march = `${listed(movers)} ${movers.length === 1 ? 'advances' : 'advance'}.`;
  return [movers.length > 0 && march, ...events.map(sentenceOf)].filter(Boolean).join(' ');
}
