import { escapeControls, quote } from '@linkworks/engine-kit';
import { BUFFS, EFFECTS } from '../rules/buffs.js';
import { RealmError } from '../rules/errors.js';
import type { Realm } from '../rules/realm.js';
import { Arguments, detach } from './arguments.js';
import { HELP } from './help.js';

const INVALID_COMMAND = 'Invalid command!\n';

/**
 * Runs one line, other than `p` and `q`, and returns its answer. A refusal that the protocol has no
 * words for is thrown.
 */
export function runCommand(realm: Realm, line: string): string {
  const args = new Arguments(line);
  try {
    return dispatch(realm, line.charAt(0), args);
  } catch (error) {
    if (args.unsafeNumber === undefined || !hasCode(error, 'INVALID_STAT')) throw error;
    // The realm saw a rounded number, and would quote one that nobody typed.
    const message = `Expected a safe integer, got ${quote(args.unsafeNumber)}`;
    throw new RealmError('INVALID_STAT', message);
  }
}

function dispatch(realm: Realm, command: string, args: Arguments): string {
  switch (command) {
    case 'n':
      return `The enemies advance! ${realm.advanceEnemies()} made it past the Castle!\n`;
    case 'd':
      return applyDamage(realm);
    case 'e':
      return addEnemy(realm, args);
    case 't':
      return addTower(realm, args);
    case 'b':
      return applyBuff(realm, args);
    case 'f':
      return applyEffect(realm, args);
    case '/':
      return '';
    default:
      return HELP;
  }
}

function applyDamage(realm: Realm): string {
  const hit = realm.applyDamage();
  return `The towers attack the enemies of the Realm... ${hit} ${hit === 1 ? 'was' : 'were'} hit!\n`;
}

function addEnemy(realm: Realm, args: Arguments): string {
  const place = args.word();
  const name = args.word();
  const hp = args.integer();
  if (!place || !name || hp === undefined) return INVALID_COMMAND;
  try {
    realm.addEnemy(place, detach(name), hp);
    return '';
  } catch (error) {
    if (hasCode(error, 'NO_LOCATION')) return notFound(place);
    if (hp < 1) return 'The stats of this enemy are invalid!\n';
    throw error;
  }
}

function addTower(realm: Realm, args: Arguments): string {
  const after = args.word();
  const name = args.word();
  const power = args.integer();
  const uses = args.integer();
  if (!after || !name || power === undefined || uses === undefined) return INVALID_COMMAND;
  try {
    realm.addTower({ after, name: detach(name), power, uses });
    return '';
  } catch (error) {
    if (hasCode(error, 'NO_LOCATION')) return notFound(after);
    if (power < 1 || uses < 1) return 'Could not create a tower with those stats.\n';
    throw error;
  }
}

function applyBuff(realm: Realm, args: Arguments): string {
  const term = args.word();
  const letter = args.character();
  const amount = args.integer();
  if (!term || !letter || amount === undefined) return INVALID_COMMAND;
  const buff = BUFFS.find((name) => name.startsWith(letter));
  if (!buff) return 'Invalid Buff Type!\n';

  const count = realm.applyBuff(term, buff, amount);
  if (buff !== 'hp') return `${count} tower(s) have been buffed!\n`;
  return count === 1 ? '1 enemy has been buffed!\n' : `${count} enemies have been buffed!\n`;
}

function applyEffect(realm: Realm, args: Arguments): string {
  const term = args.word();
  const letter = args.character();
  if (!term || !letter) return INVALID_COMMAND;
  const effect = EFFECTS.find((name) => name.startsWith(letter));
  if (!effect) return 'Invalid Effect Type!\n';

  return `${realm.applyEffect(term, effect)} tower(s) had their effect set!\n`;
}

function notFound(place: string): string {
  return `Could not find tower ${escapeControls(place)}!\n`;
}

function hasCode(error: unknown, code: RealmError['code']): boolean {
  return error instanceof RealmError && error.code === code;
}
