// Arranges what TypeDoc has read: one branch for each package, with its pages and its entries.
import { basename, dirname } from 'node:path';
import {
  Application,
  ReflectionKind,
  type CommentDisplayPart,
  type DeclarationReflection,
  type DocumentReflection,
  type ProjectReflection,
} from 'typedoc';

/** The priority of a listener that runs before TypeDoc sorts and groups. */
const BEFORE_GROUPING = 1000;

const TITLE = /^# (.+)\n/;

/** The pages that come first or last in their folder. The rest go by file name. */
const PAGE_ORDER: Record<string, number> = { 'getting-started': -1, guide: -1, contributing: 1 };

const orderOf = ({ name }: DocumentReflection): number => PAGE_ORDER[basename(name)] ?? 0;

/** Removes the first heading from a page, as TypeDoc prints a title of its own, and returns it. */
function takeTitle(name: string, [first]: CommentDisplayPart[]): string {
  const title = first && TITLE.exec(first.text)?.[1];
  if (title === undefined) throw new Error(`${name} must start with a "# Title" in plain text`);
  first!.text = first!.text.replace(TITLE, '');
  return title;
}

/** Merges a package's main entry into its page, which shows the README and then the exports. */
function arrangePackage(project: ProjectReflection, pkg: DeclarationReflection): void {
  takeTitle(`${pkg.name}'s README`, pkg.readme ?? []);
  // The README's first sentence says the same as the comment.
  delete pkg.comment;
  // TypeDoc rebuilds the groups, which will then include the manual's pages.
  delete pkg.groups;
  for (const entry of pkg.getChildrenByKind(ReflectionKind.Module)) {
    if (entry.name === 'index') {
      project.mergeReflections(entry, pkg);
    } else {
      entry.name = `${pkg.name}/${entry.name}`;
      // Search results show the parent's name, which would repeat the package's name.
      // The sidebar follows `children`, so the entry stays under its package there.
      entry.parent = project;
    }
  }
}

/** A page in `docs/pacman` goes with that package. Its first heading names it. */
function movePageToPackage(project: ProjectReflection, page: DocumentReflection): void {
  const owner = project.children?.find(({ name }) => name === `@linkworks/${dirname(page.name)}`);
  page.name = takeTitle(page.name, page.content);
  project.removeChild(page);
  (owner ?? project).addChild(page);
}

function arrange(project: ProjectReflection): void {
  for (const pkg of project.children ?? []) arrangePackage(project, pkg);
  const pages = [...(project.documents ?? [])].sort(
    (a, b) => orderOf(a) - orderOf(b) || a.name.localeCompare(b.name),
  );
  for (const page of pages) movePageToPackage(project, page);
}

export function arrangeOutline(app: Application): void {
  app.on(Application.EVENT_PROJECT_REVIVE, arrange, BEFORE_GROUPING);
}
