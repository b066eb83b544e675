import type { Input, Random } from '@linkworks/engine-kit/autotest';
import { joinsIce } from './assumptions.js';
import { nameMaker, termNear } from './names.js';

/** Writes commands that mostly name what earlier ones made. */
class Author {
  readonly #newName: () => string;
  readonly #towers: string[] = [];
  readonly #enemies: string[] = [];
  /** The assignment promises that enemies come in sorted order, so their names are drawn first. */
  readonly #enemiesToCome: string[];
  readonly lands: string[];

  constructor(
    private readonly random: Random,
    lands: number,
    enemies: number,
  ) {
    this.#newName = nameMaker(random);
    this.lands = Array.from({ length: lands }, this.#newName);
    this.#enemiesToCome = Array.from({ length: enemies }, this.#newName).sort();
  }

  /** `I` and `P` give the newest tower ice or a portal. Any other letter is the command's own. */
  command(letter: string): string {
    const { random } = this;
    switch (letter) {
      case 'e':
        return this.#enemy();
      case 't':
        return this.#tower();
      case 'b':
        return this.#buff();
      case 'f':
        return `f ${this.#term(this.#towers, 2)} ${random.pick('ipn')}`;
      case 'I':
      case 'P':
        return `f ${this.#towers.at(-1) ?? 'Lair'} ${letter.toLowerCase()}`;
      default:
        return letter;
    }
  }

  #enemy(): string {
    const name = this.#enemiesToCome.shift()!;
    this.#enemies.push(name);
    const isRefused = this.random.oneIn(8);
    return `e ${this.#place(['Castle', 'Lair'], isRefused)} ${name} ${this.#stat(this.random.pick([4, 9]), isRefused)}`;
  }

  #tower(): string {
    const name = this.#newName();
    const isRefused = this.random.oneIn(8);
    const after = this.#place(['Castle'], isRefused);
    if (!isRefused) this.#towers.push(name);
    return `t ${after} ${name} ${this.#stat(7, isRefused)} ${this.#stat(3, isRefused)}`;
  }

  #buff(): string {
    const buff = this.random.pick('hhpu');
    const term = this.#term(buff === 'h' ? this.#enemies : this.#towers, 1);
    return `b ${term} ${buff} ${this.random.between(-5, 4)}`;
  }

  #place(ends: string[], mayBeUnknown: boolean): string {
    const { random } = this;
    if (mayBeUnknown && !random.oneIn(3)) return this.#newName();
    const onTower = this.#towers.length > 0 && !random.oneIn(3);
    return random.pick(onTower ? this.#towers : [...ends, ...this.lands]);
  }

  #stat(usualMost: number, mayBeInvalid: boolean): number {
    const { random } = this;
    if (mayBeInvalid && random.oneIn(2)) return random.pick([0, 0, -1]);
    return random.between(1, random.oneIn(20) ? 1200 : usualMost);
  }

  /** Aims at one of `names`, or now and then at something else. One time in `odds`, it is a search. */
  #term(names: string[], odds: number): string {
    const { random } = this;
    const isStray = names.length === 0 || random.oneIn(8);
    const all = ['Castle', 'Lair', ...this.lands, ...this.#towers, ...this.#enemies];
    const name = random.pick(isStray ? all : names);
    return random.oneIn(odds) ? termNear(random, name) : name;
  }
}

/** A realm of `lands`, then the commands with these letters, but for any that would join ice. */
export function writeInput(random: Random, lands: number, letters: readonly string[]): Input {
  const author = new Author(random, lands, letters.filter((letter) => letter === 'e').length);
  const input = [...author.lands, ''];
  for (const letter of letters) {
    const command = author.command(letter);
    input.push(command);
    if (command.startsWith('f') && joinsIce(input)) input.pop();
  }
  return [...input, 'p', 'q'];
}
