// npm refuses provenance unless a manifest names the repository that built it. That address is
// only known on GitHub, so the release writes it in just before publishing.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publishedPackages } from '../workspace.js';

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: path } = process.env;
if (server && path) {
  for (const { name, folder, manifest } of publishedPackages()) {
    const repository = {
      type: 'git',
      url: `git+${server}/${path}.git`,
      directory: `packages/${name}`,
    };
    const json = JSON.stringify({ ...manifest, repository }, null, 2);
    writeFileSync(join(folder, 'package.json'), `${json}\n`);
  }
}
