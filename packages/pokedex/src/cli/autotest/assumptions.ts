import type { Input } from '@linkworks/engine-kit/autotest';
import { Pokedex } from '../../index.js';

/** Tracks the list through an input, and rejects commands whose result the assignment leaves open. */
export class CommandChecker {
  readonly dex = new Pokedex();
  #hasShown = false;

  /**
   * `newKeys` are the commands that the stage introduces. Only these may be given where they can do
   * nothing, so that a mistake in handling that does not fill later stages' reports.
   */
  constructor(private readonly newKeys: string) {}

  /** Plays a command if the stage may use it here, and returns whether it did. */
  accepts(command: string): boolean {
    const [key = '', ...values] = command.split(' ');
    const [first = 0, second = 0] = values.map(Number);
    if (!this.#isSpecified(key, first, second)) return false;
    if (!this.newKeys.includes(key) && this.#isRefused(key, first)) return false;
    this.#play(key, first, second);
    return true;
  }

  /** The checks need only the ids, the cursor and the evolutions, so nothing else is tracked. */
  #play(key: string, first: number, second: number): void {
    const { dex } = this;
    if (key === 'a') dex.add({ id: first, name: 'any', types: ['normal'] });
    else if (key === '>') dex.selectNext();
    else if (key === '<') dex.selectPrevious();
    else if (key === 'j') dex.select(first);
    else if (key === 'r') dex.removeCurrent();
    else if (key === 'e') dex.addEvolution(first, second);
    else if (key === 'p' || key === 'd') this.#hasShown = true;
  }

  #isSpecified(key: string, first: number, second: number): boolean {
    const { dex } = this;
    if (key === 'a') return !dex.has(first);
    if (!dex.current) return false;
    // Whatever comes before the first list or details is taken to be the menu, so it must not have
    // a count. A program may print one after a find too.
    if ((key === 'c' || key === 'f') && !this.#hasShown) return false;
    if (key === 'r') return dex.evolvesFrom(dex.current.id).length === 0;
    if (key === 'f') return [...dex].some(({ id }) => id < second);
    return key !== 'e' || this.#mayEvolve(first, second);
  }

  /** A jump to an absent id, or a step past either end. */
  #isRefused(key: string, id: number): boolean {
    const { dex } = this;
    if (key === 'j') return !dex.has(id);
    if (key !== '<' && key !== '>') return false;
    return [...dex].at(key === '<' ? 0 : -1)?.id === dex.current?.id;
  }

  /** No absent target, second evolution or cycle. */
  #mayEvolve(id: number, target: number): boolean {
    const { dex } = this;
    if (!dex.has(target) || dex.get(id)?.evolvesTo.length) return false;
    return dex.evolutionChain(target).every((entry) => entry.id !== id);
  }
}

export function isValid(input: Input, newKeys: string): boolean {
  const checker = new CommandChecker(newKeys);
  return input.at(-1) === 'q' && input.slice(0, -1).every((command) => checker.accepts(command));
}
