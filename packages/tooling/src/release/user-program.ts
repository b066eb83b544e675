/** The names that the program takes from each entry. */
export const IMPORTS: Record<string, string[]> = {
  list: ['LinkedList'],
  match: ['PrefixIndex'],
  'castle-defense': ['Realm'],
  'castle-defense/text': ['formatRealm'],
  pacman: ['Game'],
  'pacman/text': ['parseLayout'],
  'pacman/ai': ['solve'],
  pokedex: ['Pokedex', 'PokedexError'],
  'pokedex/text': ['formatEvolutions'],
  'pokedex/data': ['nationalDex'],
  'pokedex/import': ['parseSpecies'],
};

/** Plays all three games. It is valid both as JavaScript and as strict TypeScript. */
const BODY = String.raw`
console.log(new LinkedList([3, 1, 2]).sort((a, b) => a - b).toArray().join());
console.log(new PrefixIndex(['cat', 'cow', 'dog']).search('c[a-m]').join());

const realm = new Realm({ lands: ['Field'] });
realm.addTower({ after: 'Castle', name: 'Keep', power: 3, uses: 1 });
realm.addEnemy('Field', 'Orc', 5);
realm.applyBuff('[N-P]r', 'hp', 2);
while (realm.advanceEnemies() === 0) realm.applyDamage();
console.log(formatRealm(Realm.fromSnapshot(realm.snapshot())).trim().split('\n')[0].slice(-29));

const game = new Game(parseLayout('%%%%%\n%P..%\n%%%%%'));
const plan = solve(game);
if (plan.outcome === 'win') for (const move of plan.moves) game.move(move);
console.log(game.status, game.score, game.snapshot().format);

const dex = new Pokedex(nationalDex());
dex.explore({ seed: 1, factor: 3, count: 50 });
console.log(dex.size, formatEvolutions(dex).trim());
console.log(parseSpecies('id;name;type\n25;Pikachu;Electric').species[0].name);
try {
  parseSpecies(JSON.parse('7'));
} catch (error) {
  console.log('one error class:', error instanceof PokedexError);
}
`;

export const EXPECTED_OUTPUT = `1,2,3
cat
Castle [Castle Defenses:  96]
won 20 @linkworks/pacman
1025 #001 Bulbasaur --> #002 Ivysaur --> #003 ********
Pikachu
one error class: true
`;

/** For each executable, a whole session and something that only a right answer holds. */
export const SESSIONS: Record<string, { input: string; shows: string }> = {
  'castle-defense': { input: '\ne Lair Orc 7\nn\nd\np\nq\n', shows: '[Castle Defenses:  93]' },
  pacman: {
    input: `0 0 ${[1, 2, 3, 4, 5, 6, 7].map((row) => `W ${row} 0 ${row} 9`).join(' ')} S dddddddddd`,
    shows: 'Game won! You got 100 points.',
  },
  pokedex: { input: 'a 1 Bulbasaur 0.7 6.9 9 13 f 1 2 1 d q', shows: 'Type: Grass/Poison' },
};

/** A user's program that uses every entry. `scope` is `@linkworks` or `linkworks`. */
export function userProgram(scope: string, style: 'import' | 'require'): string {
  const imports = Object.entries(IMPORTS).map(([entry, names]) =>
    style === 'import'
      ? `import { ${names.join(', ')} } from '${scope}/${entry}';`
      : `const { ${names.join(', ')} } = require('${scope}/${entry}');`,
  );
  return imports.join('\n') + BODY;
}
