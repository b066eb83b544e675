import { equal, ok } from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { exec } from '../exec.js';
import { ROOT } from '../workspace.js';
import { EXPECTED_OUTPUT, SESSIONS, userProgram } from './user-program.js';

const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');

/** The environment without what the npm or pnpm that started us has added to it. */
export function usersEnvironment(): NodeJS.ProcessEnv {
  const isUsersOwn = (name: string): boolean =>
    !/^npm_/i.test(name) ||
    /^npm_config_(registry|userconfig|cache|cafile|(https?_)?proxy)$/i.test(name);
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => isUsersOwn(name) && name !== 'NODE_PATH'),
  );
}

/** Someone's project, outside the repository. */
export class Consumer {
  readonly #folder: string;
  readonly #env: NodeJS.ProcessEnv;

  constructor(folder: string, env: NodeJS.ProcessEnv = usersEnvironment()) {
    this.#folder = folder;
    this.#env = env;
    mkdirSync(folder, { recursive: true });
    this.#write('package.json', '{ "private": true }');
  }

  npm(...args: string[]): void {
    this.#exec('npm', [...args, '--no-audit', '--no-fund']);
  }

  /** Runs a line as if it were pasted into a terminal. */
  shell(line: string): void {
    this.#exec('sh', ['-c', line]);
  }

  node(file: string, code: string): string {
    return this.#exec(process.execPath, [this.#write(file, code)]);
  }

  /** Minified for a browser, where an import of Node's would fail the build. */
  bundle(code: string): string {
    const { outputFiles } = buildSync({
      stdin: { contents: code, resolveDir: this.#folder },
      absWorkingDir: this.#folder,
      bundle: true,
      minify: true,
      platform: 'browser',
      write: false,
      logLevel: 'silent',
    });
    return outputFiles[0]!.text;
  }

  /** Each way to use the installed libraries, as a check that throws if it does not work. */
  uses(scope: string): Record<string, () => void> {
    const program = userProgram(scope, 'import');
    return {
      import: () => equal(this.node('play.mjs', program), EXPECTED_OUTPUT),
      require: () => equal(this.node('play.cjs', userProgram(scope, 'require')), EXPECTED_OUTPUT),
      'TypeScript (node16)': () => this.#typeCheck(program, ['a.mts', 'a.cts'], 'node16', 'node16'),
      'TypeScript (bundler)': () => this.#typeCheck(program, ['a.ts'], 'esnext', 'bundler'),
      'a browser bundle': () => equal(runWithoutNode(this.bundle(program)), EXPECTED_OUTPUT),
      'the executables': () => {
        for (const [game, { input, shows }] of Object.entries(SESSIONS)) {
          const bin = join(this.#folder, 'node_modules/.bin', game);
          ok(this.#exec(bin, [], input).includes(shows), `${game} did not print ${shows}`);
          // A subcommand is a file of its own, which is loaded only now.
          ok(this.#exec(bin, ['autotest', '--help']).includes(`${game} autotest`));
        }
      },
    };
  }

  #typeCheck(code: string, names: string[], module: string, resolution: string): void {
    const files = names.map((name) => this.#write(name, code));
    const settings = ['--target', 'es2022', '--module', module, '--moduleResolution', resolution];
    this.#exec(process.execPath, [
      TSC,
      '--strict',
      '--noEmit',
      '--skipDefaultLibCheck',
      ...settings,
      ...files,
    ]);
  }

  #write(file: string, contents: string): string {
    writeFileSync(join(this.#folder, file), contents);
    return file;
  }

  #exec(command: string, args: string[], input = ''): string {
    return exec(command, args, { cwd: this.#folder, env: this.#env, input });
  }
}

/** Runs a script with no `process`, `Buffer` or `require`, and returns what it logged. */
function runWithoutNode(script: string): string {
  let output = '';
  const log = (...values: unknown[]): void => {
    output += `${values.join(' ')}\n`;
  };
  runInNewContext(script, { console: { log }, TextDecoder, TextEncoder });
  return output;
}
