import { LinkedList } from '@linkworks/list';
import { Band, Foe } from './band.js';
import { Directory } from './directory.js';
import type { Site } from './road.js';
import type { Enemy, Target } from './types.js';

const byMilestone = (a: Band, b: Band): number => a.site.milestone - b.site.milestone;

/** Every enemy in the realm, by name and by band. The rules visit bands, so empty land is free. */
export class Horde {
  readonly #foes = new Directory<Foe>();
  readonly #bands = new LinkedList<Band>();

  get size(): number {
    return this.#foes.size;
  }

  get(name: string): Foe | undefined {
    return this.#foes.get(name);
  }

  find(target: Target): Foe[] {
    return this.#foes.find(target);
  }

  /** The bands as they stand now, from the Castle to the Lair. */
  bands(): Band[] {
    const bands = this.#bands.toArray();
    // Bands that only step keep their order, so there is seldom anything to sort.
    const isSorted = bands.every((band, i) => i === 0 || byMilestone(bands[i - 1]!, band) < 0);
    return isSorted ? bands : this.#bands.sort(byMilestone).toArray();
  }

  add(site: Site, { name, hp, maxHp }: Enemy): void {
    const foe = new Foe(name, hp, maxHp);
    site.band ??= this.#formBand(site);
    site.band.add(foe);
    this.#foes.add(foe);
  }

  remove(foe: Foe): void {
    const { band } = foe;
    band.remove(foe);
    this.#foes.delete(foe);
    if (band.size > 0) return;
    band.site.band = undefined;
    this.#bands.remove(band.node);
  }

  /** Holds back those below this HP, and returns the rest, if any, as a band that must `move`. */
  holdBelow(band: Band, hp: number): Band | undefined {
    const strong = band.atLeast(hp);
    if (strong.length === band.size) return band;

    let walkers: Band | undefined;
    for (const foe of strong) {
      band.remove(foe);
      (walkers ??= this.#formBand(band.site)).add(foe);
    }
    band.hold();
    return walkers;
  }

  /** Puts a band on another site, where it joins whoever is there. */
  move(band: Band, to: Site): void {
    if (band.site.band === band) band.site.band = undefined;
    band.site = to;
    band.release();
    to.band = to.band ? this.#join(band, to.band) : band;
  }

  #formBand(site: Site): Band {
    const band = new Band(site);
    band.node = this.#bands.push(band);
    return band;
  }

  #join(a: Band, b: Band): Band {
    const [larger, smaller] = a.size > b.size ? [a, b] : [b, a];
    larger.absorb(smaller);
    this.#bands.remove(smaller.node);
    return larger;
  }
}
