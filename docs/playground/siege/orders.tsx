import type { Buff, Effect, Realm } from '@linkworks/castle-defense';
import type { ReactNode } from 'react';
import { Choice, Command, Field } from '../shared/controls.js';
import type { GameHistory } from '../shared/history.js';

const BUFFS: Buff[] = ['hp', 'power', 'uses'];
const EFFECTS: Effect[] = ['portal', 'ice', 'none'];

export function Orders(props: {
  history: GameHistory<Realm>;
  report: (news: string) => void;
}): ReactNode {
  const { history, report } = props;
  const places = history.now.engine.locations().map(({ name }) => name);
  return (
    <section className="card">
      <h2>Orders</h2>
      <Command
        action="Add enemy"
        run={(field) => {
          history.call('addEnemy', field('at'), field('name'), Number(field('hp')));
          report(`${field('name')} joins the siege.`);
        }}
      >
        <Field label="Name" name="name" defaultValue="Troll" />
        <Choice label="At" name="at" choices={places} defaultValue="Lair" />
        <Field label="HP" name="hp" type="number" defaultValue={15} />
      </Command>
      <Command
        action="Add tower"
        run={(field) => {
          const [power, uses] = [Number(field('power')), Number(field('uses'))];
          history.call('addTower', { after: field('after'), name: field('name'), power, uses });
          report(`${field('name')} is built.`);
        }}
      >
        <Field label="Name" name="name" defaultValue="Ballista" />
        <Choice label="After" name="after" choices={places.slice(0, -1)} />
        <Field label="Power" name="power" type="number" defaultValue={5} />
        <Field label="Uses" name="uses" type="number" defaultValue={3} />
      </Command>
      <Command
        action="Buff"
        run={(field) => {
          const count = history.call(
            'applyBuff',
            field('term'),
            field('stat') as Buff,
            Number(field('by')),
          );
          report(`Buffed: ${count ?? 0}.`);
        }}
      >
        <Field label="Search term" name="term" defaultValue="O[g-r]" />
        <Choice label="Stat" name="stat" choices={BUFFS} />
        <Field label="By" name="by" type="number" defaultValue={-3} />
      </Command>
      <Command
        action="Set effect"
        run={(field) => {
          const count = history.call('applyEffect', field('term'), field('effect') as Effect);
          report(`Towers set: ${count ?? 0}.`);
        }}
      >
        <Field label="Search term" name="term" defaultValue="Keep" />
        <Choice label="Effect" name="effect" choices={EFFECTS} />
      </Command>
    </section>
  );
}
