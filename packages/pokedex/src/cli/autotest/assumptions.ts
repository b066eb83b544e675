import type { Input } from '@linkworks/engine-kit/autotest';
import { Pokedex } from '../../index.js';

/** Follows a list through its commands, and refuses those that the assignment leaves open. */
export class Referee {
  readonly dex = new Pokedex();
  #hasShown = false;

  /** Plays a command if it is fair, and says whether it was. */
  accepts(command: string): boolean {
    const [key = '', ...values] = command.split(' ');
    const [first = 0, second = 0] = values.map(Number);
    if (!this.#isFair(key, first, second)) return false;
    this.#play(key, first, second);
    return true;
  }

  /** Only ids, the cursor and evolutions bear on what is fair. */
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

  #isFair(key: string, first: number, second: number): boolean {
    const { dex } = this;
    if (key === 'a') return !dex.has(first);
    if (!dex.current) return false;
    switch (key) {
      case 'c':
        // A count is told from a menu by what was printed before the first list or details.
        return this.#hasShown;
      case 'r':
        return dex.evolvesFrom(dex.current.id).length === 0;
      case 'f':
        return [...dex].some(({ id }) => id < second);
      case 'e':
        return this.#mayEvolve(first, second);
      default:
        return true;
    }
  }

  /** No absent target, second evolution or cycle. */
  #mayEvolve(id: number, target: number): boolean {
    const { dex } = this;
    if (!dex.has(target) || dex.get(id)?.evolvesTo.length) return false;
    return dex.evolutionChain(target).every((entry) => entry.id !== id);
  }
}

export function isValid(input: Input): boolean {
  const referee = new Referee();
  return input.at(-1) === 'q' && input.slice(0, -1).every((command) => referee.accepts(command));
}
