import { detach, escapeControls, quote } from '@linkworks/engine-kit';
import { RealmError } from '../rules/errors.js';
import type { Realm } from '../rules/realm.js';
import { BUFFS, BUFF_LETTERS, EFFECTS, EFFECT_LETTERS } from '../vocabulary.js';

export const INVALID_COMMAND = 'Invalid command!\n';

// Arguments are read as C's sscanf reads them, starting at the line's second character. A word must
// be followed by ASCII white space, which is optional elsewhere. Any further text is ignored.
const SPACE = '[ \\t-\\r]';
const WORD = '([^ \\t-\\r]+)[ \\t-\\r]';
const LETTER = '([^ \\t-\\r])';
const NUMBER = '([+-]?\\d+)(?!\\d)';

/** Returns the command and its arguments as typed, or `null` if one is missing or unreadable. */
type Reader<Parts extends string[]> = (
  line: string,
) => [command: string, ...{ [Index in keyof Parts]: string }] | null;

function reader<Parts extends string[]>(...parts: Parts): Reader<Parts> {
  const pattern = new RegExp(['^.', ...parts].join(`${SPACE}*`), 'u');
  return (line) => pattern.exec(line) as ReturnType<Reader<Parts>>;
}

const readEnemy = /* @__PURE__ */ reader(WORD, WORD, NUMBER);
const readTower = /* @__PURE__ */ reader(WORD, WORD, NUMBER, NUMBER);
const readBuff = /* @__PURE__ */ reader(WORD, LETTER, NUMBER);
const readEffect = /* @__PURE__ */ reader(WORD, LETTER);

/**
 * Runs one line, other than `p` and `q`, and returns what to print, or `undefined` if the line is
 * not a command. A refusal for which the assignment has no message is thrown.
 */
export function runCommand(realm: Realm, line: string): string | undefined {
  switch (line.charAt(0)) {
    case 'n':
      return `The enemies advance! ${realm.advanceEnemies()} made it past the Castle!\n`;
    case 'd':
      return applyDamage(realm);
    case 'e':
      return addEnemy(realm, line);
    case 't':
      return addTower(realm, line);
    case 'b':
      return applyBuff(realm, line);
    case 'f':
      return applyEffect(realm, line);
    case '/':
      return '';
    default:
      return undefined;
  }
}

function applyDamage(realm: Realm): string {
  const hit = realm.applyDamage();
  return `The towers attack the enemies of the Realm... ${hit} ${hit === 1 ? 'was' : 'were'} hit!\n`;
}

function addEnemy(realm: Realm, line: string): string {
  const args = readEnemy(line);
  if (!args) return INVALID_COMMAND;
  const { 1: place, 2: name, 3: hp } = args;
  try {
    realm.addEnemy(place, detach(name), Number(hp));
    return '';
  } catch (error) {
    return explain(error, place, [hp], 'The stats of this enemy are invalid!\n');
  }
}

function addTower(realm: Realm, line: string): string {
  const args = readTower(line);
  if (!args) return INVALID_COMMAND;
  const { 1: after, 2: name, 3: power, 4: uses } = args;
  try {
    realm.addTower({ after, name: detach(name), power: Number(power), uses: Number(uses) });
    return '';
  } catch (error) {
    return explain(error, after, [power, uses], 'Could not create a tower with those stats.\n');
  }
}

function applyBuff(realm: Realm, line: string): string {
  const args = readBuff(line);
  if (!args) return INVALID_COMMAND;
  const { 1: term, 2: letter, 3: amount } = args;
  const buff = BUFFS.find((name) => BUFF_LETTERS[name] === letter);
  if (!buff) return 'Invalid Buff Type!\n';
  requireExact(amount);

  const count = realm.applyBuff(term, buff, Number(amount));
  if (buff !== 'hp') return `${count} tower(s) have been buffed!\n`;
  return count === 1 ? '1 enemy has been buffed!\n' : `${count} enemies have been buffed!\n`;
}

function applyEffect(realm: Realm, line: string): string {
  const args = readEffect(line);
  if (!args) return INVALID_COMMAND;
  const { 1: term, 2: letter } = args;
  const effect = EFFECTS.find((name) => EFFECT_LETTERS[name] === letter);
  if (!effect) return 'Invalid Effect Type!\n';

  return `${realm.applyEffect(term, effect)} tower(s) had their effect set!\n`;
}

/**
 * Returns the assignment's message for an unknown place or a stat below 1. Other errors are thrown.
 */
function explain(error: unknown, place: string, stats: string[], belowOne: string): string {
  if (error instanceof RealmError && error.code === 'NO_LOCATION') {
    return `Could not find tower ${escapeControls(place)}!\n`;
  }
  if (stats.some((stat) => Number(stat) < 1)) return belowOne;
  stats.forEach(requireExact);
  throw error;
}

/** The realm also refuses an unsafe integer, but would quote it rounded and not as it was typed. */
function requireExact(digits: string): void {
  if (Number.isSafeInteger(Number(digits))) return;
  throw new RealmError('INVALID_STAT', `Expected a safe integer, got ${quote(digits)}`);
}
