import type { Enemy, RealmLocation } from '@linkworks/castle-defense';
import type { ReactNode } from 'react';

const NOTES = {
  castle: 'hurt by enemies here',
  land: 'open land',
  lair: 'where portals lead',
};

function EnemyCard({ name, hp, maxHp }: Enemy): ReactNode {
  return (
    <li className="enemy">
      <span>{name}</span>
      <small>
        {hp}/{maxHp}
      </small>
      <meter
        aria-label={`${name}'s health`}
        value={hp}
        max={maxHp}
        low={maxHp / 3}
        high={maxHp * 0.7}
        optimum={maxHp}
      />
    </li>
  );
}

function describe(location: RealmLocation): string {
  if (location.kind !== 'tower') return NOTES[location.kind];
  const effect = location.effect === 'none' ? '' : ` · ${location.effect}`;
  return `power ${location.power} · uses ${location.uses}${effect}`;
}

/** Draws the realm with the Castle at the top and the Lair at the bottom. */
export function Road({ locations }: { locations: RealmLocation[] }): ReactNode {
  return (
    <ol className="road">
      {locations.map((location) => (
        <li
          key={location.name}
          data-kind={location.kind}
          data-effect={location.kind === 'tower' ? location.effect : undefined}
        >
          <div>
            <strong>{location.name}</strong>
            <small>{describe(location)}</small>
          </div>
          <ul aria-label={`Enemies at ${location.name}`}>
            {location.enemies.map((enemy) => (
              <EnemyCard key={enemy.name} {...enemy} />
            ))}
          </ul>
        </li>
      ))}
    </ol>
  );
}
