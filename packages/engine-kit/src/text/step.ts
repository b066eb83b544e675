/**
 * Why a program yields: it needs more input, its output should be collected, or input has ended.
 */
export type Pause = 'input' | 'output' | 'ended';

/** A part of a program that may have to wait. Call it with `yield*`. */
export type Step<T = void> = Generator<Pause, T, void>;
