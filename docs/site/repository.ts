// Only a build on GitHub knows the repository's address, so the Markdown pages cannot give it.
import { JSX, PageEvent, type Application } from 'typedoc';

const PAGES = ['index.html', 'documents/Getting_started.html'];
const PARAGRAPH_ABOUT_CLONE = /<p>(?:(?!<\/p>).)*\ba\s+clone\b.*?<\/p>/s;

/** Adds the repository's link and a `git clone` line after a page's first mention of "a clone". */
export function withCloneLine(html: string, repository: string): string {
  if (!PARAGRAPH_ABOUT_CLONE.test(html)) throw new Error('The page does not mention "a clone"');
  const link = JSX.createElement('a', { href: repository }, 'the repository');
  const code = JSX.createElement(
    'code',
    null,
    `git clone ${repository}.git linkworks\ncd linkworks`,
  );
  const added = [
    JSX.createElement('p', null, 'To clone ', link, ', run:'),
    JSX.createElement('pre', null, code, JSX.createElement('button', { type: 'button' }, 'Copy')),
  ];
  return html.replace(
    PARAGRAPH_ABOUT_CLONE,
    (found) => found + added.map(JSX.renderElement).join(''),
  );
}

export function linkRepository({ options, renderer }: Application): void {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: path } = process.env;
  if (!server || !path) return;
  const repository = `${server}/${path}`;
  options.setValue('navigationLinks', { Repository: repository });
  renderer.on(PageEvent.END, (page) => {
    if (PAGES.includes(page.url)) page.contents = withCloneLine(page.contents!, repository);
  });
}
