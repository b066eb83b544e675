import type { Input, Random } from '@linkworks/engine-kit/autotest';
import { hasAdjacentIce } from './assumptions.js';

/** A small alphabet, so that names often share prefixes and match classes. In code-point order. */
const LETTERS = '1AB_abcd';
/** Lengths that fill or overflow a printed column, and the most that the C program's buffers hold. */
const LONG_NAMES = [32, 41, 63, 63];

/** Returns a function that makes an unused name on each call. */
function nameMaker(random: Random): () => string {
  const used = new Set<string>();
  const letter = (): string => random.pick(random.oneIn(4) ? LETTERS : 'abc');
  return () => {
    const length = random.oneIn(25) ? random.pick(LONG_NAMES) : random.between(1, 3);
    let name = Array.from({ length }, letter).join('');
    // A careless comparison takes such a name for the Castle or the Lair.
    if (random.oneIn(12)) name = random.pick(['Castle', 'Lair']) + name.slice(0, 3);
    while (used.has(name)) name += letter();
    used.add(name);
    return name;
  };
}

/** A class that may or may not hold `letter`. Its ranges often end on it, and may run backwards. */
function classAround(random: Random, letter: string): string {
  const other = (): string => random.pick(LETTERS);
  const member = (): string =>
    random.pick([
      letter,
      other(),
      `${letter}-${other()}`,
      `${other()}-${letter}`,
      `${other()}-${other()}`,
    ]);
  return random.oneIn(12) ? '[]' : `[${random.several(1, 2, member).join('')}]`;
}

/** A search term that matches `name`, or nearly does. */
function termNear(random: Random, name: string): string {
  const letters = random.oneIn(8) ? name + random.pick(LETTERS) : name;
  return Array.from(letters.slice(0, random.between(1, 4)), (letter) =>
    random.oneIn(2) ? letter : classAround(random, letter),
  ).join('');
}

/** Generates commands, most of which refer to the lands, towers and enemies made so far. */
class CommandGenerator {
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
    private readonly allowsRefusals: boolean,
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
    const mistake = this.#mistake(['location', 'stat', 'both']);
    if (!mistake) this.#enemies.push(name);
    const isUnknown = mistake === 'location' || mistake === 'both';
    const location = isUnknown ? this.#newName() : this.#location(['Castle', 'Lair']);
    const isBad = mistake === 'stat' || mistake === 'both';
    const hp = isBad ? this.#badStat() : this.#stat(this.random.pick([4, 9]));
    return `e ${location} ${name} ${hp}`;
  }

  #tower(): string {
    const name = this.#newName();
    // Never a bad location with a bad stat: the assignment does not say which is checked first.
    const mistake = this.#mistake(['location', 'location', 'power', 'uses', 'stats']);
    const after = mistake === 'location' ? this.#newName() : this.#location(['Castle']);
    if (!mistake) this.#towers.push(name);
    const power = mistake === 'power' || mistake === 'stats' ? this.#badStat() : this.#stat(7);
    const uses = mistake === 'uses' || mistake === 'stats' ? this.#badStat() : this.#stat(3);
    return `t ${after} ${name} ${power} ${uses}`;
  }

  #buff(): string {
    const buff = this.random.pick('hhpu');
    const term = this.#term(buff === 'h' ? this.#enemies : this.#towers, 1);
    return `b ${term} ${buff} ${this.random.between(-5, 4)}`;
  }

  /** What to get wrong in a command so that it is refused. Usually nothing. */
  #mistake<T extends string>(choices: readonly T[]): T | undefined {
    return this.allowsRefusals && this.random.oneIn(4) ? this.random.pick(choices) : undefined;
  }

  #location(ends: string[]): string {
    const onTower = this.#towers.length > 0 && !this.random.oneIn(3);
    return this.random.pick(onTower ? this.#towers : [...ends, ...this.lands]);
  }

  #stat(usualMax: number): number {
    return this.random.between(1, this.random.oneIn(20) ? 1200 : usualMax);
  }

  #badStat(): number {
    return this.random.pick([0, -1]);
  }

  /** A term for one of `names`, or rarely for any name. One time in `odds` it is a pattern. */
  #term(names: string[], odds: number): string {
    const { random } = this;
    const usesAnyName = names.length === 0 || random.oneIn(8);
    const all = ['Castle', 'Lair', ...this.lands, ...this.#towers, ...this.#enemies];
    const name = random.pick(usesAnyName ? all : names);
    return random.oneIn(odds) ? termNear(random, name) : name;
  }
}

/** Lands, then a command for each letter. One that would put two ice towers together is left out. */
export function generateInput(
  random: Random,
  lands: number,
  letters: readonly string[],
  allowsRefusals: boolean,
): Input {
  const enemies = letters.filter((letter) => letter === 'e').length;
  const generator = new CommandGenerator(random, lands, enemies, allowsRefusals);
  const input = [...generator.lands, ''];
  for (const letter of letters) {
    const command = generator.command(letter);
    input.push(command);
    if (command.startsWith('f') && hasAdjacentIce(input)) input.pop();
  }
  return [...input, 'p', 'q'];
}
