import { fileURLToPath } from 'node:url';
import { preview, type Plugin } from 'vite';

export const SITE: string = fileURLToPath(new URL('../dist', import.meta.url));

/** Adds the final slash to `/playground`, as GitHub Pages does for any folder. */
function redirectPlayground(base: string): Plugin {
  const path = `${base}playground`;
  return {
    name: 'redirect-playground',
    configurePreviewServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        if (request.url?.split('?')[0] !== path) next();
        else response.writeHead(302, { location: request.url.replace(path, `${path}/`) }).end();
      });
    },
  };
}

/** Serves the built site as plain files under `base`, on loopback only. */
export async function serveSite(base: string): Promise<{ url: string; close(): Promise<void> }> {
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    base,
    plugins: [redirectPlayground(base)],
    build: { outDir: SITE },
    preview: { host: 'localhost' },
  });
  return { url: server.resolvedUrls!.local[0]!, close: () => server.close() };
}
