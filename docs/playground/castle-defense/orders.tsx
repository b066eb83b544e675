import type { Buff, Effect, RealmLocation } from '@linkworks/castle-defense';
import type { ReactNode } from 'react';
import { Command, type ReadField } from '../shared/command.js';
import { ChoiceField, Field, NumberField } from '../shared/fields.js';
import { counted } from '../shared/words.js';
import { order } from './state.js';

const BUFFS: Buff[] = ['hp', 'power', 'uses'];
const EFFECTS: Effect[] = ['portal', 'ice', 'none'];

const statsOf = (field: ReadField): { power: number; uses: number } => ({
  power: Number(field('power')),
  uses: Number(field('uses')),
});

function explainSearch(term: string, kind: 'enemy' | 'tower', count: number): string {
  if (count === 0) return `No ${kind} matches "${term}".`;
  return `"${term}" has ${counted(count, 'match', 'matches')}, but nothing changed.`;
}

const addEnemy = (field: ReadField): string =>
  order(`adding ${field('name')}`, (realm) =>
    realm.addEnemy(field('at'), field('name'), Number(field('hp'))),
  );

const addTower = (field: ReadField): string =>
  order(`adding ${field('name')}`, (realm) =>
    realm.addTower({ after: field('after'), name: field('name'), ...statsOf(field) }),
  );

function buildTower(field: ReadField): string {
  const land = field('land');
  if (land === '') return 'There is no open land to build on. Sell a tower first.';
  return order(`building on ${land}`, (realm) => realm.buildTower(land, statsOf(field)));
}

const sellTower = (field: ReadField): string =>
  order(
    `selling ${field('tower')}`,
    (realm) => realm.razeTower(field('tower')),
    () => 'There is no tower to sell.',
  );

const repair = (field: ReadField): string =>
  order('the repair', (realm) => realm.repair(Number(field('amount'))));

const buff = (field: ReadField): string =>
  order(
    `the ${field('stat')} buff`,
    (realm) => realm.applyBuff(field('term'), field('stat') as Buff, Number(field('by'))),
    (count) => explainSearch(field('term'), field('stat') === 'hp' ? 'enemy' : 'tower', count),
  );

const setEffect = (field: ReadField): string =>
  order(
    `the effect "${field('effect')}"`,
    (realm) => realm.applyEffect(field('term'), field('effect') as Effect),
    (count) => explainSearch(field('term'), 'tower', count),
  );

const TOWER_STATS = (
  <>
    <NumberField label="Power" name="power" initial={5} />
    <NumberField label="Uses" name="uses" initial={3} />
  </>
);

export function Orders({ locations }: { locations: RealmLocation[] }): ReactNode {
  const places = locations.map(({ name }) => name);
  const placesOf = (kind: RealmLocation['kind']): string[] =>
    locations.filter((location) => location.kind === kind).map(({ name }) => name);
  return (
    <section className="card tight">
      <h2>Orders</h2>
      <Command action="Add enemy" run={addEnemy}>
        <Field label="Name" name="name" defaultValue="Troll" />
        <ChoiceField label="At" name="at" choices={places} initial="Lair" />
        <NumberField label="HP" name="hp" initial={15} />
      </Command>
      <Command action="Add tower" run={addTower}>
        <Field label="Name" name="name" defaultValue="Ballista" />
        <ChoiceField label="After" name="after" choices={places.slice(0, -1)} />
        {TOWER_STATS}
      </Command>
      <Command action="Build tower" run={buildTower}>
        <ChoiceField label="On land" name="land" choices={placesOf('land')} />
        {TOWER_STATS}
      </Command>
      <Command action="Sell tower" run={sellTower}>
        <ChoiceField label="Tower" name="tower" choices={placesOf('tower')} />
      </Command>
      <Command action="Buff" run={buff} repeatable>
        <Field label="Search term" name="term" defaultValue="O[g-r]" />
        <ChoiceField label="Stat" name="stat" choices={BUFFS} />
        <NumberField label="By" name="by" initial={-3} min={-1_000_000} />
      </Command>
      <Command action="Set effect" run={setEffect}>
        <Field label="Search term" name="term" defaultValue="Keep" />
        <ChoiceField label="Effect" name="effect" choices={EFFECTS} />
      </Command>
      <Command action="Repair" run={repair} repeatable>
        <NumberField label="Defense" name="amount" initial={10} />
      </Command>
    </section>
  );
}
