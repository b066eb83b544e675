import { expect, test } from 'vitest';
import { Realm } from '../src/index.js';
import { formatRealm } from '../src/text/index.js';
import { realmOf, refusal } from './support/realms.js';

test('prints the Castle first, each location above its enemies, and the Lair as a land', () => {
  const realm = realmOf(
    { Keep: { power: 12, uses: 3 }, Frost: { effect: 'ice' }, Gate: { effect: 'portal' } },
    { Keep: { Orc: 5, Imp: 20 } },
  );
  realm.addLocation('Field');
  realm.applyBuff('Orc', 'hp', 10);
  expect(formatRealm(realm).split('\n')).toEqual([
    ' ^                           Castle [Castle Defenses: 100]',
    ' ^                             Keep [pow:  12 | uses:   3] {n}',
    ' ^                                      Imp [hp: 20/20]',
    ' ^                                      Orc [hp: 15/5]',
    ' ^                            Frost [pow:   5 | uses:   9] {i}',
    ' ^                             Gate [pow:   5 | uses:   9] {p}',
    ' ^                            Field [____________________]',
    ' ^                             Lair [____________________]',
    '',
  ]);
});

test('widths pad on the left, and never cut', () => {
  const name = 'x'.repeat(45);
  const text = formatRealm(realmOf({ [name]: { power: 1234 } }, { Lair: { [name]: 1 } }));
  expect(text).toContain(`\n ^ ${name} [pow: 1234 | uses:   9] {n}\n`);
  expect(text).toContain(`\n ^ ${name} [hp: 1/1]\n`);
  expect(formatRealm(new Realm({ defense: -5 }))).toContain('[Castle Defenses:  -5]');
});

test('widths count code points', () => {
  expect(formatRealm(new Realm({ lands: ['😀é'] }))).toContain(`\n ^ ${' '.repeat(30)}😀é [`);
});

test.each([undefined, 'realm', new Realm().snapshot()])('refuses what is no realm: %#', (value) => {
  expect(() => formatRealm(value as never)).toThrow(refusal('INVALID_ARGUMENT', 'must be a Realm'));
});
