const COMMANDS: readonly (readonly [form: string, meaning: string])[] = [
  ['p', 'print the realm'],
  ['n', 'advance the enemies one step'],
  ['d', 'let the towers, and the enemies at the Castle, do their damage'],
  ['e PLACE NAME HP', 'add an enemy'],
  ['t PREV NAME POWER USES', "build a tower next to PREV, on the Lair's side"],
  ['b TERM h|p|u AMOUNT', "add AMOUNT to enemies' HP, or to towers' power or uses"],
  ['f TERM n|i|p', "set towers' effect to none, ice or portal"],
  ['/ TEXT', 'a comment'],
  ['?', 'show this help'],
  ['q', 'quit'],
];

const commandTable = (reworded: Partial<Record<string, string>> = {}): string =>
  COMMANDS.map(([form, text]) => `  ${form.padEnd(22)}  ${reworded[form] ?? text}\n`).join('');

/** The help for a person, in 80 columns: what `--help` shows, and what `?` shows on a terminal. */
export const terminalHelp = (): string =>
  'Commands are single letters, not words. For example: e Lair Orc 10\n' +
  commandTable({ d: 'towers hit enemies, and enemies hit the Castle' }) +
  'A TERM picks every name that begins with it. [a-f] matches any one of a to f.\n' +
  "Ice holds the enemies on its tower whose HP is below the tower's power.\n" +
  'A portal sends the enemies that step onto it back to the Lair, and then closes.\n';

/** What `?` shows on a pipe or through the API. Scripts compare that output, so never reword it. */
export const pipedHelp = (): string =>
  'Commands (only the first character of a line picks one):\n' +
  commandTable() +
  'A TERM picks every name that begins with it. [a-f] in one stands for any of those characters.\n';

/** How to type the command with this letter. */
export function usageOf(letter: string): string {
  const [form] = COMMANDS.find(([form]) => form.startsWith(letter))!;
  return `Usage: ${form} (a command is one letter; ? lists them all)`;
}
