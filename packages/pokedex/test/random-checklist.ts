// Writes a random collection in one of the ways that people do.
import { nationalDex } from '../src/data/index.js';

const ALL = nationalDex();
const AWKWARD = [
  1, 6, 29, 32, 83, 122, 137, 150, 151, 201, 233, 250, 299, 439, 474, 669, 772, 785, 984,
];
const FORMS = [
  (name) => `Alolan ${name}`,
  (name) => `${name} (Galar)`,
  (name) => `Shiny ${name}`,
  (name) => `${name}-hisui`,
];
const TITLES = [
  'My living dex',
  'Pokémon caught',
  '# Collection',
  "Let's Go Pikachu",
  'Kanto 151',
  'Name: Ash',
  'Caught: 3',
  'Meine Liste',
];
const MARKS = [
  ['✓', ''],
  ['✔️', '❌'],
  ['x', ''],
  ['X', ''],
  ['[x]', '[ ]'],
  ['yes', 'no'],
  ['TRUE', 'FALSE'],
  ['1', '0'],
  ['oui', 'non'],
  ['sí', ''],
  ['caught', 'missing'],
  ['☑', '☐'],
];
const UNKNOWN_MARKS = [
  ['*', ''],
  ['', '?'],
  ['', '(need)'],
  ['done', ''],
  ['O', 'X'],
  ['✓', 'x'],
  ['', '✗'],
  ['+', '-'],
  ['★', '☆'],
];
const HEADERS = [
  ['No.', 'Name', 'Caught'],
  ['#', 'Pokémon', 'Owned'],
  ['N°', 'Nom', 'Capturé'],
  ['Nr', 'Name', 'Gefangen'],
  ['Número', 'Nombre', 'Capturado'],
  ['Dex', 'Species', '✓'],
];
const NOT_CAUGHT = [
  'Missing',
  'Need',
  'Not caught',
  'Uncaught',
  'Wanted',
  'To catch',
  'Manquants',
  'Fehlt',
  'Me faltan',
  'Mancanti',
  'Não capturado',
];

function collectionOf(random) {
  const ids = new Set(
    random.several(3, 12, () =>
      random.chance(0.4) ? random.pick(AWKWARD) : random.between(1, 1025),
    ),
  );
  ids.add(25).add(133);
  const share = random.pick([0.1, 0.5, 0.9]);
  const entries = [...ids].map((id) => {
    const { name } = ALL[id - 1];
    return {
      id,
      name: random.chance(0.15) ? random.pick(FORMS)(name) : name,
      found: random.chance(share),
    };
  });
  // With none ticked and blanks for the rest, a list would be one of caught species.
  random.pick(entries).found = true;
  return random.chance(0.5) ? entries.sort((a, b) => a.id - b.id) : entries;
}

function labelsOf(random) {
  const pad = (id) => String(id).padStart(3, '0');
  const bullet = random.pick([
    () => '',
    () => '',
    () => '- ',
    () => '* ',
    () => '•\t',
    (at) => `${at + 1}. `,
  ]);
  const label = random.pick([
    ({ name }) => name,
    ({ name }) => name.toLowerCase(),
    ({ id, name }) => `#${pad(id)} ${name}`,
    ({ id, name }) => `${id} ${name}`,
    ({ id, name }) => `${name} (#${id})`,
    ({ id }) => `#${id}`,
  ]);
  return { bullet, label };
}

function markedList(random, entries, [yes, no]) {
  const { bullet, label } = labelsOf(random);
  const isBefore = random.chance(0.5) && !'*+'.includes(yes || '?');
  const gap = random.pick(/\w/.test(yes + no) ? [' ', '  ', ' - '] : ['', ' ', ' - ']);
  return entries.map((entry, at) => {
    const parts = [label(entry), entry.found ? yes : no].filter(Boolean);
    return bullet(at) + (isBefore ? parts.reverse() : parts).join(gap);
  });
}

function bareList(random, entries) {
  const { bullet, label } = labelsOf(random);
  return entries.map((entry, at) => bullet(at) + label(entry));
}

function table(random, entries, [yes, no], tickHeader?) {
  const [id, name, caught] = random.pick(HEADERS);
  const columns = [
    [name, (entry) => entry.name],
    [tickHeader ?? caught, (entry) => (entry.found ? yes : no)],
  ];
  if (random.chance(0.6)) columns.unshift([id, (entry) => entry.id]);
  if (random.chance(0.3)) columns.push(['Level', () => random.between(2, 99)]);
  if (random.chance(0.3))
    columns.push(['Evolves to', (entry) => ALL[ALL[entry.id - 1].evolvesTo[0] - 1]?.name ?? '']);
  if (!tickHeader && random.chance(0.3)) columns.push(['Shiny', () => random.pick([yes, no])]);
  if (random.chance(0.2)) columns.reverse();
  const rows = [
    columns.map(([header]) => header),
    ...entries.map((entry) => columns.map(([, cellOf]) => cellOf(entry))),
  ];
  if (random.chance(0.2))
    rows.push(columns.map(([header]) => (header === name ? 'Total' : entries.length)));
  const separator = random.pick([',', ';', '\t', 'markdown']);
  if (separator !== 'markdown') return rows.map((cells) => cells.join(separator));
  rows.splice(
    1,
    0,
    columns.map(() => ':--'),
  );
  return rows.map((cells) => `| ${cells.join(' | ')} |`);
}

const split = (entries) => [
  entries.filter(({ found }) => found),
  entries.filter(({ found }) => !found),
];

/** Layouts that must be read. */
const CLEAR = {
  'a bare list': (random, entries) => bareList(random, split(entries)[0]),
  'a list in sections': (random, entries) =>
    markedList(random, entries, random.pick(MARKS.slice(0, 2))).flatMap((line, at) =>
      at % 3 ? [line] : ['', `Gen ${at / 3 + 1}`, line],
    ),
  'a marked list': (random, entries) => markedList(random, entries, random.pick(MARKS)),
  'a table': (random, entries) => table(random, entries, random.pick(MARKS)),
  'a table of counts or dates': (random, entries) =>
    table(
      random,
      entries,
      random.pick([
        ['3', '0'],
        ['2', ''],
        ['2024-03-09', ''],
        ['9 Mar 2024', ''],
      ]),
    ),
};

/** Layouts that may be refused. */
const UNCLEAR = {
  'a list with other marks': (random, entries) =>
    markedList(random, entries, random.pick(UNKNOWN_MARKS)),
  'a list of both kinds': (random, entries) => {
    const [caught, missing] = split(entries);
    const heading = random.pick([...NOT_CAUGHT, 'Seen']) + random.pick(['', ':']);
    return [
      ...bareList(random, caught),
      ...random.pick([[], ['']]),
      heading,
      ...bareList(random, missing),
    ];
  },
  'a list with lines struck out': (random, entries) =>
    entries.map(({ name, found }) => (found ? `~~${name}~~` : name)),
  'a table of what is missing': (random, entries) =>
    table(random, entries, random.pick(MARKS.slice(0, 9)).toReversed(), random.pick(NOT_CAUGHT)),
  'two tables side by side': (random, entries) => {
    const cells = entries.map(({ name, found }) => `${name},${found ? 'x' : ''}`);
    return [
      'Kanto,Caught,Johto,Caught',
      ...cells.flatMap((pair, at) => (at % 2 ? [] : [`${pair},${cells[at + 1] ?? ','}`])),
    ];
  },
  'a regional dex': (random, entries) => [
    'No,Name,Caught',
    ...entries.map(({ name, found }, at) => `${at + 300},${name},${found ? 'x' : ''}`),
  ],
};

export function randomChecklist(random) {
  const entries = collectionOf(random);
  const [layout, write] = random.pick(Object.entries({ ...CLEAR, ...UNCLEAR }));
  const title = random.chance(0.4) ? [random.pick(TITLES), ...random.pick([[], ['']])] : [];
  return {
    isClear: layout in CLEAR,
    file: [...title, ...write(random, entries)].join(random.pick(['\n', '\r\n'])),
    caught: split(entries)[0].map(({ id }) => id),
  };
}
