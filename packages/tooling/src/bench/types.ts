/**
 * Sets up one round, untimed, and returns the work to time, which should last 5 ms or more. The
 * work returns its answer, or a function that reads the answer, untimed. `gc()` is available.
 */
export type Contender = () => () => unknown;

/**
 * Our code against another library, which must give the same answer. The figure is a speed ratio.
 */
interface Race {
  kind: 'race';
  peer: string;
  ours: Contender;
  theirs: Contender;
  /** The target. Leave it out for a row that has none. */
  atLeast?: number;
}

/** Our code against a baseline, such as a tenth of the input. The figure is a ratio of times. */
interface Cost {
  kind: 'cost';
  /** The baseline's name, which completes "3× as long as ...". */
  baseline: string;
  ours: Contender;
  base: Contender;
  atMost?: number;
}

/** A figure that is not a ratio, such as a size in bytes. */
interface Quantity {
  kind: 'quantity';
  unit: string;
  measure(): number | Promise<number>;
  atMost?: number;
}

/**
 * One row of the table. Each runs in a process of its own, whose working directory is the package,
 * so build its data inside the contenders and not at the top of the module.
 */
export type Benchmark = (Race | Cost | Quantity) & {
  /** The row's label, which says what work is measured. */
  work: string;
  /** Timed rounds, after the warm-up. 15 unless given. */
  rounds?: number;
};
