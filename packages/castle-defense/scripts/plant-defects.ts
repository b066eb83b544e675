// The COMP1511 assignment grades a test suite by running it on five broken solutions. This does the
// same to ours: each defect is planted in a copy of the source, and an assertion has to catch it.
// `castle-defense autotest` has to catch it too, with its default settings, no later than in the
// defect's own stage.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { attempt, exec } from '@linkworks/tooling/exec';

interface Defect {
  readonly name: string;
  /** The assignment's stage that it belongs to. */
  readonly stage: number;
  readonly file: string;
  /** Text that must occur exactly once in the file. */
  readonly anchor: string;
  readonly replacement: string;
}

interface Report {
  readonly success: boolean;
  readonly numPassedTests: number;
  readonly testResults: {
    assertionResults: { fullName: string; failureMessages: string[] }[];
  }[];
}

const DEFECTS: readonly Defect[] = [
  {
    name: 'MANY_LOCATIONS', // The count is wrong once there are many.
    stage: 1,
    file: 'realm.ts',
    anchor: 'this.#state.road.locations.size',
    replacement: 'Math.min(this.#state.road.locations.size, 1000)',
  },
  {
    name: 'WRONG_HP', // A new enemy does not have the HP that it was given.
    stage: 2,
    file: 'placement.ts',
    anchor: '{ name, hp, maxHp: hp }',
    replacement: '{ name, hp: hp + 1, maxHp: hp }',
  },
  {
    name: 'NO_LAIR_ENEMY', // An enemy cannot be added at the Lair.
    stage: 2,
    file: 'placement.ts',
    anchor: 'enemies.add(place,',
    replacement: 'if (place !== road.lair) enemies.add(place,',
  },
  {
    name: 'TOWER_AFTER_TOWER', // A tower meant to follow another goes before it.
    stage: 2,
    file: 'placement.ts',
    anchor: 'road.insertLand(neighbor, name)',
    replacement: 'road.insertLand(neighbor.tower ? neighbor.towardCastle : neighbor, name)',
  },
  {
    name: 'DAMAGE_NO_DESTROY', // A tower that fires its last volley stays a tower.
    stage: 3,
    file: 'damage.ts',
    anchor: 'destroyIfSpent(state, tower, events);',
    replacement: '',
  },
];

const PACKAGE = fileURLToPath(new URL('..', import.meta.url));
const COPY = join(PACKAGE, '.cache', 'defects');

function makeCopy(): void {
  rmSync(COPY, { recursive: true, force: true });
  for (const entry of ['src', 'test', 'package.json']) {
    cpSync(join(PACKAGE, entry), join(COPY, entry), { recursive: true });
  }
}

function plant({ name, file, anchor, replacement }: Defect): void {
  const path = join(COPY, 'src', 'rules', file);
  const parts = readFileSync(path, 'utf8').split(anchor);
  if (parts.length !== 2) {
    throw new Error(`${name}: ${file} has \`${anchor}\` ${parts.length - 1} times, and not once`);
  }
  writeFileSync(path, parts.join(replacement));
}

/** Runs the tests that read the source. The others run the build, which has no defect in it. */
function runSuite(): Report {
  const report = join(COPY, 'report.json');
  const args = ['run', '--root', COPY, '--config', join(PACKAGE, 'vitest.config.ts')];
  args.push('--mode', 'mutation', '--reporter', 'json', '--outputFile', report);
  const { stderr } = attempt('vitest', args, { cwd: PACKAGE });
  if (!existsSync(report)) throw new Error(`The tests did not run:\n${stderr}`);
  return JSON.parse(readFileSync(report, 'utf8')) as Report;
}

/** A crash or a syntax error would fail any suite, so only failed assertions count. */
function failedAssertions({ testResults }: Report): string[] {
  return testResults
    .flatMap(({ assertionResults }) => assertionResults)
    .filter(({ failureMessages }) => failureMessages.some((m) => m.startsWith('AssertionError')))
    .map(({ fullName }) => fullName);
}

/** Bundles the copy as a student's program, and gives the built autotester's report on it. */
function runAutotest(): string {
  const program = join(COPY, 'program.mjs');
  const entry = join(COPY, 'src', 'cli', 'index.ts');
  const args = [entry, '--bundle', '--platform=node', '--format=esm', `--outfile=${program}`];
  exec('esbuild', args, { cwd: PACKAGE });
  const autotest = ['bin/castle-defense.js', 'autotest', '--', process.execPath, program];
  const { stdout, stderr } = attempt(process.execPath, autotest, { cwd: PACKAGE });
  return stdout + stderr;
}

/** A crash would fail any autotest, so only wrong output counts. */
function catchByAutotest({ stage }: Defect): string | undefined {
  const failure = /^Stage (\d).*FAILED[^]*?on (\d+ lines): wrong output/m.exec(runAutotest());
  if (!failure || Number(failure[1]) > stage) return undefined;
  return `in stage ${failure[1]}, on ${failure[2]}`;
}

function catchByTests(): string | undefined {
  const failed = failedAssertions(runSuite());
  return failed[0] && `by ${failed.length}, such as "${failed[0]}"`;
}

function tell(checker: string, caught: string | undefined): void {
  console.log(`  ${checker}: ${caught ? `caught ${caught}` : 'NOT CAUGHT'}`);
  if (!caught) process.exitCode = 1;
}

makeCopy();
const untouched = runSuite();
if (!untouched.success) throw new Error(`The untouched copy fails. See ${COPY}/report.json`);
const report = runAutotest();
if (!/^Stage 5.*passed/m.test(report)) throw new Error(`The untouched copy fails:\n${report}`);
console.log(`Untouched: ${untouched.numPassedTests} tests pass, and so does autotest`);

for (const defect of DEFECTS) {
  makeCopy();
  plant(defect);
  console.log(defect.name);
  tell('tests', catchByTests());
  tell('autotest', catchByAutotest(defect));
}
rmSync(COPY, { recursive: true });
