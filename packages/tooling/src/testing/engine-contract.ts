import { describe, expect, test } from 'vitest';
import { Random } from '../random.js';

interface Engine<Event> {
  readonly revision: number;
  clone(): this;
  snapshot(): object;
  restore(snapshot: unknown): void;
  subscribe(listener: (events: readonly Event[]) => void): () => void;
}

/** What the shared suite needs to know to play an engine at random. */
export interface EngineContract<E, Event, View> {
  errorName: string;
  create(random: Random): E;
  fromSnapshot(snapshot: unknown): E;
  /**
   * Makes one call, chosen by `random` and the engine's visible state alone, and returns its result.
   * Some calls must be ones that the engine refuses: let their errors through.
   */
  act(engine: E, random: Random): unknown;
  /** The visible state as plain data, read through the public queries. */
  view(engine: E): View;
  /** Updates a view by one event, knowing nothing else. Never given `restored`. */
  apply(view: View, event: Event): void;
}

const GAMES = 25;
const CALLS = 40;

const throughJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** Overwrites every part of some plain data, to show that the engine shares none of it. */
function scribbleOn(value: unknown): void {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  for (const [key, part] of Object.entries(value)) {
    scribbleOn(part);
    Reflect.set(value, key, 'scribble');
  }
}

/** The laws that hold for every engine, checked by seeded random play. */
export function describeEngineContract<E extends Engine<Event>, Event, View>(
  contract: EngineContract<E, Event, View>,
): void {
  /** Makes the call that the seed chooses, and returns its result or its error. */
  function call(engine: E, seed: number): { result?: unknown; refusal?: unknown } {
    try {
      return { result: contract.act(engine, new Random(seed)) };
    } catch (error) {
      if ((error as Error).name !== contract.errorName) throw error;
      return { refusal: (error as { code: unknown }).code };
    }
  }

  function forEachGame(play: (engine: E, seeds: number[]) => void): void {
    for (let game = 1; game <= GAMES; game++) {
      const random = new Random(game);
      const seeds = Array.from({ length: CALLS }, () => random.below(2 ** 31));
      play(contract.create(random), seeds);
    }
  }

  /** An engine, and the seed of a call that changes it. */
  function aChange(): { engine: E; seed: number } {
    const engine = contract.create(new Random(1));
    for (let seed = 0; seed < 1000; seed++) {
      const copy = engine.clone();
      call(copy, seed);
      if (copy.revision > 0) return { engine, seed };
    }
    throw new Error('No call changed the engine');
  }

  describe('the engine contract', () => {
    test('a refusal changes nothing', () => {
      let refusals = 0;
      forEachGame((engine, seeds) => {
        for (const seed of seeds) {
          const before = [engine.snapshot(), engine.revision];
          if (call(engine, seed).refusal === undefined) continue;
          refusals++;
          expect([engine.snapshot(), engine.revision]).toEqual(before);
        }
      });
      expect(refusals).toBeGreaterThan(0);
    });

    test('a clone plays alike, and neither it nor its original follows the other', () => {
      forEachGame((engine, seeds) => {
        for (const [index, seed] of seeds.entries()) {
          const before = engine.snapshot();
          const clone = engine.clone();
          const [first, second] = index % 2 === 0 ? [engine, clone] : [clone, engine];
          const outcome = call(first, seed);
          expect(second.snapshot()).toEqual(before);
          expect(call(second, seed)).toEqual(outcome);
          expect(second.snapshot()).toEqual(first.snapshot());
        }
      });
    });

    test('a snapshot that went through JSON continues identically', () => {
      forEachGame((engine, seeds) => {
        const restored = contract.create(new Random(0));
        for (const seed of seeds) {
          const saved = throughJson(engine);
          expect(saved).toStrictEqual(engine.snapshot());
          restored.restore(saved);
          const copies = [restored, contract.fromSnapshot(saved)];
          scribbleOn(saved);
          const outcome = call(engine, seed);
          for (const copy of copies) {
            expect(call(copy, seed)).toEqual(outcome);
            expect(copy.snapshot()).toEqual(engine.snapshot());
          }
        }
      });
    });

    test('being looked at or listened to makes no difference', () => {
      forEachGame((unseen, seeds) => {
        const watched = unseen.clone();
        watched.subscribe(scribbleOn);
        for (const seed of seeds) {
          expect(call(watched, seed)).toEqual(call(unseen, seed));
          scribbleOn(watched.snapshot());
          scribbleOn(contract.view(watched));
        }
        expect([watched.snapshot(), watched.revision]).toEqual([
          unseen.snapshot(),
          unseen.revision,
        ]);
      });
    });

    test('the events alone rebuild the visible state, once the change is complete', () => {
      forEachGame((engine, seeds) => {
        const view = contract.view(engine);
        engine.subscribe((events) => {
          for (const event of throughJson(events) as Event[]) contract.apply(view, event);
          expect(view).toEqual(contract.view(engine));
        });
        for (const seed of seeds) call(engine, seed);
        expect(view).toEqual(contract.view(engine));
      });
    });

    test('a change tells listeners once and raises the revision; no change does neither', () => {
      forEachGame((engine, seeds) => {
        const batches: (readonly Event[])[] = [];
        engine.subscribe((events) => batches.push(events));
        for (const seed of seeds) {
          const [before, revision] = [JSON.stringify(engine.snapshot()), engine.revision];
          call(engine, seed);
          const changes = Number(JSON.stringify(engine.snapshot()) !== before);
          expect(engine.revision, `call ${seed} on ${before}`).toBe(revision + changes);
          expect(batches.splice(0).map((events) => events.length > 0)).toEqual(
            changes ? [true] : [],
          );
        }
      });
    });

    test('restore keeps listeners and tells them; a clone has none; unsubscribing ends it', () => {
      const { engine, seed } = aChange();
      const heard: unknown[] = [];
      const unsubscribe = engine.subscribe((events) => heard.push(events));
      const { revision } = engine;
      const clone = engine.clone();
      call(clone, seed);
      engine.restore(clone.snapshot());
      expect(engine.revision).toBeGreaterThan(revision);
      unsubscribe();
      engine.restore(clone.snapshot());
      expect(heard).toEqual([[{ type: 'restored' }]]);
    });

    test('when a listener throws, the change stands, the others hear, and the caller gets the error', () => {
      const { engine, seed } = aChange();
      const expected = engine.clone();
      call(expected, seed);
      let heard = 0;
      engine.subscribe(() => {
        throw new Error('from a listener');
      });
      engine.subscribe(() => heard++);
      expect(() => call(engine, seed)).toThrow('from a listener');
      expect([engine.snapshot(), heard]).toEqual([expected.snapshot(), 1]);
    });

    test('when a listener changes the engine, every listener hears both changes in order', () => {
      const { engine, seed } = aChange();
      const before = engine.snapshot();
      const wasRestore: boolean[] = [];
      const stop = engine.subscribe(() => {
        stop();
        engine.restore(before);
      });
      engine.subscribe(([first]) =>
        wasRestore.push((first as { type: string }).type === 'restored'),
      );
      call(engine, seed);
      expect([wasRestore, engine.snapshot()]).toEqual([[false, true], before]);
    });

    test('a listener must be a function', () => {
      expect(() => aChange().engine.subscribe(7 as never)).toThrow(
        expect.objectContaining({ name: contract.errorName, code: 'INVALID_ARGUMENT' }),
      );
    });

    test('a bad snapshot is refused with its path, and the engine stays as it was', () => {
      const { engine } = aChange();
      const good = engine.snapshot();
      const { revision } = engine;
      const cases: [unknown, string][] = [
        [null, ''],
        [JSON.stringify(good), ''],
        [{ ...good, format: '@linkworks/chess' }, 'format'],
        [{ ...good, version: 99 }, 'version'],
        [{ ...good, extra: 1 }, 'extra'],
        ...Object.keys(good).map((key): [unknown, string] => [{ ...good, [key]: () => 0 }, key]),
      ];
      for (const [snapshot, path] of cases) {
        const refusal: unknown = expect.objectContaining({
          name: contract.errorName,
          code: 'INVALID_SNAPSHOT',
          path,
        });
        expect(() => engine.restore(snapshot)).toThrow(refusal);
        expect(() => contract.fromSnapshot(snapshot)).toThrow(refusal);
      }
      expect([engine.snapshot(), engine.revision]).toEqual([good, revision]);
    });
  });
}
