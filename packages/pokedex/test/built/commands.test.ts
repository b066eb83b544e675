import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { HAS_TERMINAL, openTerminal, runBin, scratchFolder } from '@linkworks/tooling/testing';
import { describe, expect, test } from 'vitest';

const pokedex = (...args) => runBin('pokedex', args);

function fileOf(contents?) {
  const path = join(scratchFolder(), 'file');
  if (contents !== undefined) writeFileSync(path, contents);
  return path;
}

const entriesIn = (save) => JSON.parse(readFileSync(save, 'utf8')).entries;
const foundIn = (save) => entriesIn(save).flatMap(({ id, found }) => (found ? [id] : []));

test('a sheet of names and ticks becomes progress, and an export that reads back', () => {
  const [save, copy] = [fileOf(), fileOf()];
  pokedex('catch', 'Eevee', 'mew', '--file', save);
  const sheet = fileOf('Name;Mine\nMew;x\nEevee;\nFlabébé;x\nMissingno;x\n');
  expect(pokedex('tick', sheet, '--file', save)).toMatchObject({
    status: 0,
    stdout: '1 new, of 2 ticked\n3 of 1025 found\n',
    stderr: expect.stringMatching(/Row 5 was left out: .*"Missingno"\n$/),
  });
  expect(foundIn(save)).toEqual([133, 151, 669]);

  const lines = pokedex('progress', '--file', save).stdout.trimEnd().split('\n');
  expect(lines).toHaveLength(10);
  expect(lines[0]).toMatch(/^Overall +\[-+\] 3 of 1025 \(0%\)$/);
  expect(lines[6]).toMatch(/^Generation 6 \[-+\] 1 of 72 \(1%\)$/);

  const csv = fileOf(pokedex('export', '--file', save).stdout);
  pokedex('--import', csv, '--save', copy);
  expect(entriesIn(copy)).toEqual(entriesIn(save));
});

describe('catch and release', () => {
  test('take names and numbers, and say what changed', () => {
    const save = fileOf();
    expect(pokedex('catch', 'mr mime', '#025', '25', '--file', save).stdout).toBe(
      'Caught #122 Mr. Mime\nCaught #025 Pikachu\nAlready caught: #025 Pikachu\n2 of 1025 found\n',
    );
    expect(pokedex('--file', save, 'release', 'PIKACHU', '1').stdout).toBe(
      'Released #025 Pikachu\nNot caught: #001 Bulbasaur\n1 of 1025 found\n',
    );
    expect(foundIn(save)).toEqual([122]);
  });

  test('change nothing if a species is unknown, and suggest names that begin alike', () => {
    const save = fileOf();
    const { status, stdout, stderr } = pokedex(
      'catch',
      'Mew',
      'nidoran',
      'Qx',
      '2000',
      '--file',
      save,
    );
    expect([status, stdout, existsSync(save)]).toEqual([1, '', false]);
    expect(stderr).toMatch(
      /"nidoran"; did you mean "Nidoran♀" or "Nidoran♂"\?\n.*"Qx"\n.*number 2000\n/,
    );
  });
});

describe('tick', () => {
  test('takes the flags that settle a sheet, also when it resumes', () => {
    const [save, sheet] = [
      fileOf(),
      fileOf(Buffer.from('Name,Red,Blue\nFlabébé,x,\nMew,,x', 'latin1')),
    ];
    const tick = (...flags) =>
      pokedex('tick', sheet, '--file', save, '--encoding=latin1', ...flags);
    expect(tick()).toMatchObject({ status: 1, stderr: expect.stringContaining('--column found=') });
    tick('--column', 'found=Red');
    tick('--column', 'found=Blue');
    expect(foundIn(save)).toEqual([151, 669]);
  });

  test('says what it guessed, and keeps the old save', () => {
    const save = fileOf();
    pokedex('catch', 'Alolan Vulpix', '--file', save);
    const { stderr } = pokedex('tick', fileOf('Name,Shiny\nMew,x'), '--file', save);
    expect(stderr).toMatch(/guessed that "Shiny"/);
    const kept = readdirSync(dirname(save)).filter((name) => name.includes('kept'));
    expect([foundIn(save), ...kept.map((name) => foundIn(join(dirname(save), name)))]).toEqual([
      [37, 151],
      [37],
    ]);
  });

  test('releases what a sheet does not tick only with --sync, and --dry-run saves nothing', () => {
    const [save, sheet] = [fileOf(), fileOf('Mew ✓\nEevee\nOnix')];
    pokedex('catch', 'Eevee', 'Abra', '--file', save);
    const tick = (...flags) => pokedex('tick', sheet, '--file', save, ...flags);
    expect(tick('--sync', '--dry-run').stdout).toMatch(
      /^Would catch #151 Mew\nWould release #133 Eevee\n/,
    );
    expect(foundIn(save)).toEqual([63, 133]);
    expect(tick().stderr).toMatch(/does not tick 1 species that you have; --sync/);
    expect(tick('--sync').stdout).toBe('0 new, of 1 ticked; 1 released\n2 of 1025 found\n');
    expect(tick('--sync').stdout).toMatch(/; 0 released/);
    // Only the run that released something kept a copy.
    const saves = readdirSync(dirname(save)).map((name) => foundIn(join(dirname(save), name)));
    expect(saves).toEqual([
      [63, 151],
      [63, 133, 151],
    ]);
  });

  test.each([
    [
      ['--caught', 'have', '--caught=✔'],
      [25, 151],
    ],
    [['--caught='], [95]],
    [['--not-caught='], [25, 132, 133, 151]],
    [
      ['--not-caught', '', '--not-caught', 'NEED', '--not-caught', '-'],
      [25, 151],
    ],
  ])('takes what the marks mean from %j', (flags, found) => {
    const save = fileOf();
    const sheet = fileOf('Name,Caught\nMew,Have\nEevee,Need\nOnix,\nDitto,-\nPikachu,✔️');
    expect(pokedex('tick', sheet, ...flags, '--file', save)).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(foundIn(save)).toEqual(found);
  });

  test('sums up repeated warnings, as --import does', () => {
    const sheet = fileOf(`Name,Caught\nMew,x\nPikachoo,x\nEvee,x\n${',no\n'.repeat(30)}`);
    expect(pokedex('tick', sheet, '--file', fileOf()).stderr).toMatch(
      /^.*"Pikachoo"\n.*"Evee"\n.*Row 5 .* 29 more rows like it: 6, 7.*\n$/,
    );
    const rows = Array.from({ length: 9 }, (_, id) => `${id},A,bug,Route ${id}`);
    const species = fileOf(['id,name,type,Found', ...rows].join('\n'));
    expect(pokedex('list', '--import', species).stderr).toMatch(
      /^.*--column found=.* 8 more rows.*\n$/,
    );
  });

  test('sums up many guesses', () => {
    const sheet = fileOf(Array.from({ length: 30 }, (_, at) => `${at + 1}\nTeam:`).join('\n'));
    const { stderr } = pokedex('tick', sheet, '--file', fileOf());
    expect(stderr).toMatch(/guessed that "Team:" in row 2 [^]*made 29 guesses in all/);
    expect(stderr.split('\n').length).toBeLessThan(15);
  });

  test('fails if every row was left out', () => {
    const save = fileOf();
    expect([pokedex('tick', fileOf('Nobody'), '--file', save).status, existsSync(save)]).toEqual([
      1,
      false,
    ]);
  });

  test('does not save over its sheet', () => {
    const sheet = fileOf('Mew');
    expect([pokedex('tick', sheet, '--save', sheet).status, readFileSync(sheet, 'utf8')]).toEqual([
      2,
      'Mew',
    ]);
  });
});

test('list combines its filters, and a command that only reads does not write', () => {
  const [save, absent] = [fileOf(), fileOf()];
  pokedex('catch', '122', '--file', save);
  const { ino, mtimeMs } = statSync(save);
  const list = (...flags) => pokedex('list', '--file', save, ...flags).stdout;
  expect(list('--found')).toBe('[x] #122 Mr. Mime (Psychic/Fairy)\n');
  expect(list('--name', 'mr ', '--type', 'Psychic', '--missing')).toBe(
    '[ ] #866 Mr. Rime (Ice/Psychic)\n',
  );
  expect(list('--generation', '4', '--name', 'mime')).toBe('[ ] #439 Mime Jr. (Psychic/Fairy)\n');
  expect(statSync(save)).toMatchObject({ ino, mtimeMs });
  expect(pokedex('list', '--file', absent).stdout.match(/\n/g)).toHaveLength(1025);
  expect(existsSync(absent)).toBe(false);
});

test('show gives the details, and the tree from its first stage', () => {
  expect(pokedex('show', 'cascoon').stdout).toBe(`#268 Cascoon
Type: Bug
Height: 0.7 m
Weight: 11.5 kg
Found: no
Evolutions:
  [ ] #265 Wurmple
    [ ] #266 Silcoon
      [ ] #267 Beautifly
    [ ] #268 Cascoon
      [ ] #269 Dustox
`);
});

test('show and progress take your own species, with cycles and ids of no generation', () => {
  const own = fileOf(
    'id,name,type,caught,evolves to\n1,A,bug,x,2\n2,B,bug,x,1/3/9\n3,C,bug,x,\n2000,D,bug,,',
  );
  expect(pokedex('show', 'C', '--import', own).stdout).toMatch(
    /Height: unknown[^]*:\n {2}\[x\] #001 A\n.* B\n.* C\n$/,
  );
  expect(pokedex('progress', '--import', own).stdout).toMatch(
    /^Overall .*#-.* 3 of 4 .*\nGeneration 1 \[#+\] 3 of 3 \(100%\)\nOther .* 0 of 1 .*\n$/,
  );
});

test('--save does not replace a collection that was not loaded, even in a script', () => {
  const file = join(scratchFolder(), 'dex.json');
  runBin('pokedex', ['catch', 'mew', '--file', file]);
  expect(runBin('pokedex', ['catch', 'eevee', '--save', file]).status).toBe(2);
  expect(runBin('pokedex', ['list', '--found', '--file', file]).stdout).toContain('Mew');
});

test.each([
  ['catch mew', /nowhere to save/],
  ['tick sheet --load x', /nowhere to save/],
  ['release --file x', /give a name/],
  ['tick --file x', /one sheet/],
  ['tick sheet --file x --column types=2', /"types"/],
  ['tick sheet --file x --caught x --not-caught y', /cannot be used with/],
  ['tick sheet --file x --caught x --column found=', /--column found=HEADER/],
  ['tick sheet --caught --file x', /--caught needs a value/],
  ['tick sheet --file x --not-caught', /--not-caught needs a value/],
  ['show mr mime', /quotes/],
  ['list --type lava', /--type must be one of/],
  ['list --generation 10', /--generation must be from 1 to 9/],
  ['list --found --missing', /cannot be used with/],
  ['export --save x', /unknown option/],
])('%s is a usage error', (line, cause) => {
  expect(pokedex(...line.split(' '))).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});

test.skipIf(!HAS_TERMINAL)(
  '--import says which columns it left unread, on a terminal only',
  async () => {
    const sheet = fileOf('id,name,type,HP,Mine\n151,Mew,psychic,100,x');
    const terminal = openTerminal('pokedex', ['--import', sheet]);
    terminal.type('q\n');
    await terminal.ended();
    expect(terminal.text).toContain('columns left unread: "HP", "Mine"\n');
    expect(pokedex('--import', sheet).stderr).toBe('');
  },
);
