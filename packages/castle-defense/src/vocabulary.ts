// The buffs and effects, with their console letters. Argument checks, saves and the console all
// read these two tables.

/** The stat that a buff changes: an enemy's current `hp`, or a tower's `power` or `uses`. */
export type Buff = 'hp' | 'power' | 'uses';
export const BUFF_LETTERS: Record<Buff, string> = { hp: 'h', power: 'p', uses: 'u' };
export const BUFFS = /* @__PURE__ */ Object.keys(BUFF_LETTERS) as readonly Buff[];

/**
 * What a tower does when enemies advance. `ice` holds those whose HP is below its power. `portal`
 * sends the next arrivals back to the Lair, and then becomes `none`.
 */
export type Effect = 'none' | 'ice' | 'portal';
export const EFFECT_LETTERS: Record<Effect, string> = { none: 'n', ice: 'i', portal: 'p' };
export const EFFECTS = /* @__PURE__ */ Object.keys(EFFECT_LETTERS) as readonly Effect[];
