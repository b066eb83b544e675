import { describe, expect, test } from 'vitest';
import { Realm } from '../src/index.js';
import { MAX, expectRefused, positions, realmOf } from './support/realms.js';

describe('an HP buff', () => {
  test('reaches matching enemies anywhere, and counts them', () => {
    const realm = realmOf(
      { Keep: {} },
      { Castle: { Orc1: 1 }, Keep: { Imp: 2 }, Lair: { Orc2: 3 } },
    );
    expect(realm.applyBuff('Orc', 'hp', 10)).toBe(2);
    expect(positions(realm)).toEqual({ Castle: 'Orc1:11', Keep: 'Imp:2', Lair: 'Orc2:13' });
  });

  test('changes only current HP, which may pass the maximum', () => {
    const realm = realmOf({}, { Lair: { Orc: 5 } });
    realm.applyBuff('Orc', 'hp', 10);
    expect(realm.enemy('Orc')).toMatchObject({ hp: 15, maxHp: 5 });
  });

  test('kills at 0 or less, and counts those it kills', () => {
    const realm = realmOf({}, { Lair: { a: 2, b: 3, c: 4 } });
    expect([realm.applyBuff('', 'hp', -3), positions(realm)]).toEqual([3, { Lair: 'c:1' }]);
  });

  test('is refused whole if any one result would be unsafe', () => {
    const realm = realmOf({}, { Lair: { a: 1, b: MAX - 1 } });
    const message = 'The hp of "b" must stay a safe integer, but would be 9007199254740993';
    expectRefused(realm, () => realm.applyBuff('', 'hp', 3), 'INVALID_STAT', message);
    expect([realm.applyBuff('', 'hp', 1), realm.enemy('b')?.hp]).toEqual([2, MAX]);
  });
});

describe.each(['power', 'uses'] as const)('a %s buff', (stat) => {
  const five = { power: 5, uses: 5 };

  test('changes that stat of matching towers, and nothing else', () => {
    const realm = realmOf({ Keep: five, Fort: five }, { Keep: { Kobold: 1 } });
    expect(realm.applyBuff('K', stat, 2)).toBe(1);
    expect(realm.locations().slice(1, 3)).toMatchObject([{ ...five, [stat]: 7 }, five]);
    expect(positions(realm)).toEqual({ Keep: 'Kobold:1' });
  });

  test('leaves a tower standing at 1, and makes it a land at 0, counting it', () => {
    const realm = realmOf({ Keep: five }, { Keep: { Orc: 1 } });
    realm.applyBuff('Keep', stat, -4);
    expect(realm.location('Keep')?.kind).toBe('tower');
    expect(realm.applyBuff('Keep', stat, -1)).toBe(1);
    expect(realm.location('Keep')).toMatchObject({ kind: 'land', enemies: [{ name: 'Orc' }] });
  });

  test('never matches a land, a former tower, the Castle or the Lair, so revives nothing', () => {
    const realm = realmOf({ Ruin: five });
    realm.addLocation('Field');
    realm.applyBuff('Ruin', stat, -9);
    const targets = ['', { name: 'Ruin' }, { name: 'Field' }, { name: 'Castle' }];
    expect(targets.map((target) => realm.applyBuff(target, stat, 99))).toEqual([0, 0, 0, 0]);
    expect(targets.map((target) => realm.applyEffect(target, 'ice'))).toEqual([0, 0, 0, 0]);
  });

  test('is refused whole if any one result would be unsafe', () => {
    const realm = realmOf({ A: five, B: { [stat]: MAX } });
    expectRefused(realm, () => realm.applyBuff('', stat, 1), 'INVALID_STAT', `${stat} of "B"`);
  });
});

test.each([0.5, NaN, -Infinity, MAX + 1])('an amount of %d is refused, first of all', (amount) => {
  const realm = new Realm();
  expectRefused(realm, () => realm.applyBuff('[', 'hp', amount), 'INVALID_STAT', 'amount must be');
});

describe('applyEffect', () => {
  test('overwrites or clears the effect, and counts towers whether changed or not', () => {
    const realm = realmOf({ A: { effect: 'portal' }, B: { effect: 'ice' }, C: {} });
    const effects = () => realm.locations().flatMap((l) => (l.kind === 'tower' ? l.effect : []));
    expect([realm.applyEffect('[AB]', 'ice'), effects()]).toEqual([2, ['ice', 'ice', 'none']]);
    expect([realm.applyEffect('', 'none'), effects()]).toEqual([3, ['none', 'none', 'none']]);
  });

  test('moves nobody until the next advance', () => {
    const realm = realmOf({ Gate: {} }, { Gate: { Orc: 1 } });
    realm.applyEffect('Gate', 'portal');
    expect(positions(realm)).toEqual({ Gate: 'Orc:1' });
  });
});

describe('search terms', () => {
  test.each([
    ['match the beginning of a name', 'Or', ['Or', 'Orc'], ['xOr']],
    ['mind case', 'orc', ['orc'], ['Orc']],
    ['fail on a name that is too short', 'Or[a-z]', ['Orc'], ['Or']],
    ['take a class of characters and inclusive ranges', '[b-dx]', ['b', 'd', 'x'], ['a', 'e', '-']],
    ['take *, ? and ^ literally', '*?[^a]', ['*?^', '*?a'], ['*?b', 'xya']],
    ['match nothing with []', '[]', [], ['a', '[]']],
    ['match not even the ends of a backward range', '[f-dx]', ['x'], ['d', 'e', 'f']],
    ['read [a-c-e] as two ranges', '[a-c-e]', ['a', 'c', 'd', 'e'], ['-', 'f']],
    ['keep two classes apart', '[a][x]', ['ax'], ['ab', 'aa', 'xx']],
    ['take a code point as one character', '[😀-😂]a', ['😁a'], ['😃a']],
    ['match everything when empty', '', ['a', '['], []],
  ])('%s', (_, term, hits: string[], misses: string[]) => {
    const realm = new Realm();
    const names = [...hits, ...misses];
    for (const name of names) realm.addEnemy('Lair', name, 1);
    expect(realm.applyBuff(term, 'hp', 1)).toBe(hits.length);
    expect(names.filter((name) => realm.enemy(name)?.hp === 2)).toEqual(hits);
  });

  test('are not read in { name }, which picks one whole name', () => {
    const realm = realmOf({}, { Lair: { '[a': 1, '[ab': 1, a: 1 } });
    expect(realm.applyBuff({ name: '[a' }, 'hp', 1)).toBe(1);
    expect(realm.applyBuff({ name: '[' }, 'hp', 1)).toBe(0);
    expect(positions(realm)).toEqual({ Lair: '[a:2 [ab:1 a:1' });
  });

  test('with an unclosed [ are refused with its position, even if nothing could match', () => {
    const realm = new Realm();
    for (const call of [
      () => realm.applyBuff('Or[c', 'hp', 0),
      () => realm.applyEffect('Or[c', 'ice'),
    ]) {
      expectRefused(realm, call, 'INVALID_PATTERN', '"Or[c"', { position: 2 });
    }
  });

  test('may be 65,536 characters long, and no more', () => {
    const realm = realmOf({}, { Lair: { a: 1 } });
    expect(realm.applyBuff(`[${'a'.repeat(65_534)}]`, 'hp', 1)).toBe(1);
    expectRefused(realm, () => realm.applyBuff('a'.repeat(65_537), 'hp', 1), 'LIMIT_EXCEEDED');
  });
});
