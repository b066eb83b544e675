import { fileURLToPath } from 'node:url';
import { preview } from 'vite';

export const SITE: string = fileURLToPath(new URL('../dist', import.meta.url));

/** Serves the built site as plain files under `base`, on loopback only. */
export async function serveSite(base: string): Promise<{ url: string; close(): Promise<void> }> {
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    base,
    build: { outDir: SITE },
    preview: { host: 'localhost' },
  });
  return { url: server.resolvedUrls!.local[0]!, close: () => server.close() };
}
