import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const { name } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    name: string;
  };
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (licence === undefined) throw new Error(`${name} is inlined, but has no licence file`);
  const text = readFileSync(join(folder, licence), 'utf8').replaceAll('\r\n', '\n').trim();
  return `## ${name}\n\n\`\`\`text\n${text}\n\`\`\`\n`;
}

/** Writes THIRD_PARTY_NOTICES.md from what the bundle really holds, so that it cannot go stale. */
export function thirdPartyNotices(dataFrom: readonly string[]): Plugin {
  return {
    name: 'third-party-notices',
    setup(build) {
      if (build.initialOptions.format !== 'esm') return;
      build.onEnd(({ metafile }) => {
        const inputs = Object.keys(metafile?.inputs ?? {});
        const folders = new Set([
          ...inputs.flatMap((input) => PACKAGE_FOLDER.exec(input) ?? []),
          ...dataFrom.map((name) => join('node_modules', name)),
        ]);
        if (folders.size === 0) return;
        const heading = '# Third-party notices\n\nThis package includes code or data from these.\n';
        const notices = [...folders].map(noticeOf).sort();
        writeFileSync('THIRD_PARTY_NOTICES.md', [heading, ...notices].join('\n'));
      });
    },
  };
}
