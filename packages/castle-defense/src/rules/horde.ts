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
  /** Whether the list follows the road. Bands that only step keep their order. */
  #isSorted = true;
  /** The list as an array, until it next changes. */
  #listed: readonly Band[] | undefined;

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
  bands(): readonly Band[] {
    if (!this.#isSorted) this.#listed = this.#bands.sort(byMilestone).toArray();
    this.#isSorted = true;
    return (this.#listed ??= this.#bands.toArray());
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
    this.#disband(band);
  }

  /** Holds back those below this HP, and returns the rest, if any, as a band that must `step`. */
  holdBelow(band: Band, hp: number): Band | undefined {
    if (band.leastHp >= hp) return band;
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

  /** Moves a band one location toward the Castle, where it joins whoever is there. */
  step(band: Band): void {
    this.#move(band, band.site.towardCastle);
  }

  /** Moves a band anywhere. */
  teleport(band: Band, to: Site): void {
    this.#move(band, to);
    this.#isSorted = false;
  }

  #move(band: Band, to: Site): void {
    if (band.site.band === band) band.site.band = undefined;
    band.site = to;
    to.band = to.band ? this.#join(band, to.band) : band;
  }

  #formBand(site: Site): Band {
    const band = new Band(site);
    band.node = this.#bands.push(band);
    this.#isSorted = false;
    return band;
  }

  #disband(band: Band): void {
    this.#bands.remove(band.node);
    this.#listed = undefined;
  }

  #join(a: Band, b: Band): Band {
    const [larger, smaller] = a.size > b.size ? [a, b] : [b, a];
    larger.absorb(smaller);
    this.#disband(smaller);
    return larger;
  }
}
