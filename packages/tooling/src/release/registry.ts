import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { x } from 'tinyexec';
import { Consumer, usersEnvironment } from './consumer.js';

const VERDACCIO = 'verdaccio@6.8.0';
const HOST = '127.0.0.1';
const START_UP_TRIES = 240;

export interface Registry {
  /** An environment in which npm and pnpm know no other registry. */
  env: NodeJS.ProcessEnv;
  stop(): void;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function answers(url: string): Promise<boolean> {
  for (let tries = 0; tries < START_UP_TRIES; tries++) {
    const response = await fetch(`${url}-/ping`).catch(() => undefined);
    if (response?.ok) return true;
    await sleep(250);
  }
  return false;
}

/** Starts an empty npm registry on loopback, installed in `folder`. It has no uplink. */
export async function startRegistry(folder: string): Promise<Registry> {
  new Consumer(folder).npm('install', '--ignore-scripts', VERDACCIO);
  const address = `${HOST}:${await freePort()}`;
  const url = `http://${address}/`;
  const config = {
    storage: './storage',
    uplinks: {},
    packages: { '**': { access: '$all', publish: '$all' } },
    web: { enable: false },
  };
  // Verdaccio wants YAML, and JSON is valid YAML.
  writeFileSync(join(folder, 'config.yaml'), JSON.stringify(config));
  writeFileSync(join(folder, 'npmrc'), `registry=${url}\n//${address}/:_authToken=rehearsal\n`);

  const args = [
    'node_modules/verdaccio/bin/verdaccio',
    '--config',
    'config.yaml',
    '--listen',
    address,
  ];
  const server = x(process.execPath, args, { nodeOptions: { cwd: folder, stdio: 'ignore' } });
  const stop = (): void => void server.kill();
  if (!(await answers(url))) {
    stop();
    throw new Error(`${VERDACCIO} did not start`);
  }

  const inherited = Object.entries(usersEnvironment()).filter(([name]) => !/^npm_/i.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    npm_config_userconfig: join(folder, 'npmrc'),
    npm_config_registry: url,
    npm_config_cache: join(folder, 'cache'),
  };
  return { env, stop };
}
