import { join } from 'node:path';
import { ROOT, publishedPackages } from '@linkworks/tooling/workspace';
import { Application, JSX, PageEvent } from 'typedoc';
import { arrangeOutline } from './outline.js';
import { linkRepository } from './repository.js';
import { extendSearch } from './search.js';

const VALIDATION = { notExported: true, notDocumented: true, invalidLink: true, invalidPath: true };

function addLinks({ renderer: { hooks } }: Application): void {
  const link = (name: string, href: string, text: string): JSX.Element =>
    JSX.createElement('a', { href, class: name }, text);
  hooks.on('body.begin', () => link('skip-link', '#main-content', 'Skip to the content'));
  hooks.on('sidebar.begin', (context) =>
    link('playground-link', context.relativeURL('playground/index.html'), 'Playground'),
  );
  hooks.on('content.begin', ({ page }) =>
    JSX.createElement(
      'div',
      { id: 'main-content' },
      page.url === 'index.html' &&
        link('playground-link', 'playground/index.html', 'Try all five in the playground →'),
    ),
  );
}

/** TypeDoc hides a page while it loads, and a browser cannot restore a hidden page's scrolling. */
function keepBodyVisible({ renderer }: Application): void {
  renderer.on(PageEvent.END, (page) => {
    page.contents = page.contents!.replace('document.body.style.display="none";', '');
  });
}

/** Writes the API reference and the manual. Any warning fails it. */
export async function buildReference(out: string): Promise<void> {
  const app = await Application.bootstrap({
    name: 'Linkworks',
    entryPointStrategy: 'packages',
    entryPoints: publishedPackages().map(({ folder }) => folder),
    readme: join(ROOT, 'README.md'),
    projectDocuments: ['*.md', '*/*.md'].map((pattern) => join(ROOT, 'docs', pattern)),
    packageOptions: {
      validation: VALIDATION,
      excludeExternals: true,
      disableSources: true,
      requiredToBeDocumented: [
        ...(['Module', 'Class', 'Interface', 'TypeAlias', 'Function', 'Variable'] as const),
        ...(['Method', 'Property', 'Accessor'] as const),
      ],
    },
    validation: VALIDATION,
    sort: ['documents-first'],
    navigation: { includeFolders: false },
    headings: { readme: false, document: true },
    searchInComments: true,
    highlightLanguages: ['ts', 'tsx', 'js', 'json', 'sh', 'console', 'csv', 'diff'],
    customCss: join(ROOT, 'docs/site/theme.css'),
    customJs: join(ROOT, 'docs/site/theme.js'),
    hideGenerator: true,
    logLevel: 'Warn',
  });
  arrangeOutline(app);
  extendSearch(app);
  addLinks(app);
  linkRepository(app);
  keepBodyVisible(app);

  const project = await app.convert();
  if (project) {
    app.validate(project);
    await app.generateDocs(project, out);
  }
  if (!project || app.logger.hasErrors() || app.logger.hasWarnings()) {
    throw new Error('TypeDoc has warnings or errors');
  }
}
