import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import ts from 'typescript';
import { attempt, exec } from '../exec.js';
import { ROOT, publishedPackages } from '../workspace.js';
import { extractExamples, type Example } from './extract.js';

const HOLDS_EXAMPLES =
  /^(README\.md|docs\/.*\.md|packages\/[^/]+\/README\.md|packages\/(?!tooling)[^/]+\/src\/.*\.ts)$/;

/** The settings of a user in strict mode. There is no `paths`, so imports resolve to the builds. */
const COMPILER_OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
  module: ts.ModuleKind.Node16,
  jsx: ts.JsxEmit.ReactJSX,
  types: ['node'],
  typeRoots: [join(ROOT, 'node_modules/@types')],
  strict: true,
  skipLibCheck: true,
  allowJs: true,
  checkJs: true,
};

/** Every example in the files whose path, from the root, starts with one of the prefixes. */
export function findExamples(prefixes: readonly string[] = ['']): Example[] {
  return exec('git', ['ls-files', '-zco', '--exclude-standard'], { cwd: ROOT })
    .split('\0')
    .filter((path) => HOLDS_EXAMPLES.test(path) && fs.existsSync(join(ROOT, path)))
    .filter((path) => prefixes.some((prefix) => path.startsWith(prefix)))
    .flatMap((path) => extractExamples(path, fs.readFileSync(join(ROOT, path), 'utf8')));
}

const tidy = (text: string): string => text.replace(/[ \t]+$/gm, '').replace(/^\n+|\n+$/g, '');

/** Type-checks and runs examples, in a folder from which all five built packages resolve. */
export class ExampleChecker {
  readonly #folder: string;
  readonly #files = new Map<Example, string>();
  readonly #program: ts.Program;

  constructor(examples: readonly Example[]) {
    const cache = join(ROOT, 'docs/.cache');
    fs.mkdirSync(cache, { recursive: true });
    this.#folder = fs.mkdtempSync(join(cache, 'examples-'));
    for (const { name, folder, manifest } of publishedPackages()) {
      if (manifest.bin) fs.symlinkSync(join(folder, manifest.bin[name]!), join(this.#folder, name));
    }
    for (const [index, example] of examples.entries()) {
      if (example.language === 'console') continue;
      const extension = example.code.includes('require(') ? 'cjs' : example.language;
      const file = join(this.#folder, `example-${index}.${extension}`);
      fs.writeFileSync(file, example.code);
      this.#files.set(example, file);
    }
    const outDir = join(this.#folder, 'out');
    this.#program = ts.createProgram([...this.#files.values()], { ...COMPILER_OPTIONS, outDir });
  }

  /** What is wrong with an example, or `undefined` if it compiles and prints what it shows. */
  faultOf(example: Example): string | undefined {
    const file = this.#files.get(example);
    if (file === undefined) return this.#run(example, 'sh', ['-c', `exec 2>&1\n${example.code}`]);

    const source = this.#program.getSourceFile(file);
    const diagnostics = [
      ...this.#program.getSyntacticDiagnostics(source),
      ...this.#program.getSemanticDiagnostics(source),
    ];
    if (diagnostics.length > 0) return ts.formatDiagnostics(diagnostics, ts.createCompilerHost({}));
    let script = '';
    this.#program.emit(source, (path, text) => ts.sys.writeFile((script = path), text));
    return this.#run(example, process.execPath, [script]);
  }

  dispose(): void {
    fs.rmSync(this.#folder, { recursive: true });
  }

  #run({ shown }: Example, command: string, args: string[]): string | undefined {
    const cwd = fs.mkdtempSync(join(tmpdir(), 'linkworks-'));
    const PATH = [this.#folder, process.env['PATH']].join(delimiter);
    const run = attempt(command, args, { cwd, env: { PATH }, timeout: 120_000 });
    fs.rmSync(cwd, { recursive: true });
    // A shell example may well show a command that fails.
    const failed = run.stderr !== '' || (command !== 'sh' && run.exitCode !== 0);
    if (failed) return `It failed with status ${String(run.exitCode)}:\n${run.stderr}`;
    if (tidy(run.stdout) === tidy(shown)) return undefined;
    return `It shows:\n${tidy(shown)}\nbut it prints:\n${tidy(run.stdout)}`;
  }
}
