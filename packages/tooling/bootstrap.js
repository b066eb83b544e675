// Every root npm script calls this. It installs with the pinned pnpm, builds, then runs `run:<task>`.
// It runs before anything is installed, so it is plain JavaScript and uses no library.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const { packageManager } = JSON.parse(readFileSync(`${root}/package.json`, 'utf8'));
const [task, ...args] = process.argv.slice(2);

// `pnpm install` runs the root's `prepare` too, and would end up calling itself.
if (process.env.npm_lifecycle_event === 'prepare' && isPnpm()) process.exit(0);

const env = {
  ...process.env,
  TURBO_TELEMETRY_DISABLED: '1',
  TURBO_NO_UPDATE_NOTIFIER: '1',
  DO_NOT_TRACK: '1',
  npm_config_update_notifier: 'false',
};

// For the root user, pnpm moves TMPDIR into the clone. That path is too long for tsx's socket.
if (env.TMPDIR?.startsWith(root)) delete env.TMPDIR;

function isPnpm() {
  return process.env.npm_config_user_agent?.startsWith('pnpm/');
}

function run(command, commandArgs, options) {
  const shell = process.platform === 'win32' && command === 'npx';
  const result = spawnSync(command, commandArgs, { cwd: root, env, shell, ...options });
  if (result.error) console.error(`Cannot run ${command}: ${result.error.message}`);
  if (result.status !== 0) process.exit(result.status ?? 1);
}

// pnpm is run through npx, which also puts it on the PATH, where turbo looks for it.
const pnpm = (pnpmArgs, stdio) => run('npx', ['--yes', packageManager, ...pnpmArgs], { stdio });

// The install and the build write on standard error, leaving input and output to a piped game.
const setUpStreams = ['ignore', 2, 2];
pnpm(
  [
    'install',
    '--frozen-lockfile',
    '--ignore-scripts',
    '--prod=false',
    '--config.confirmModulesPurge=false',
  ],
  setUpStreams,
);
pnpm(['--silent', 'run', 'build'], setUpStreams);

if (task === 'start' && args.length > 0) {
  const [game, ...flags] = args;
  const games = ['castle-defense', 'pacman', 'pokedex'];
  if (!games.includes(game)) {
    console.error(
      `Unknown game ${JSON.stringify(game)}: choose ${games.join(', ')}, or none for the tour.`,
    );
    process.exit(2);
  }
  // The game runs in this process, so that Ctrl+C and the exit status are the game's own.
  process.chdir(process.env.INIT_CWD ?? root);
  process.argv.splice(2, Infinity, ...flags);
  await import(`../${game}/bin/${game}.js`);
} else {
  pnpm(['--silent', 'run', `run:${task}`, ...args], 'inherit');
}
