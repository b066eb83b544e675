import { IndexEvent, ReflectionKind, type Application, type Reflection } from 'typedoc';

const ERROR_CODES = /ErrorCode$/;
const MEMBER_KINDS = [ReflectionKind.Method, ReflectionKind.Property, ReflectionKind.Accessor];

function markdownOf(reflection: Reflection): string {
  const parts = reflection.isDocument()
    ? reflection.content
    : (reflection.isDeclaration() && reflection.readme) || [];
  return parts.map(({ text }) => text).join('');
}

/** A page's main subjects: its headings, or the error codes that it defines. */
function topicsOf(reflection: Reflection): string {
  if (reflection.isDeclaration() && ERROR_CODES.test(reflection.name)) {
    return reflection.type?.toString() ?? '';
  }
  return (
    markdownOf(reflection)
      .match(/^#+ .+/gm)
      ?.join(' ') ?? ''
  );
}

/** The form that `theme.js` puts a query in. */
const withoutAccents = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '');

/** Adds READMEs, topics and members' full names, such as `LinkedList.push`, to the search index. */
export function extendSearch({ renderer }: Application): void {
  renderer.on(IndexEvent.PREPARE_INDEX, ({ searchResults, searchFields, searchFieldWeights }) => {
    searchFieldWeights['topics'] = searchFieldWeights['name']!;
    searchFieldWeights['member'] = searchFieldWeights['name']!;
    for (const [index, reflection] of searchResults.entries()) {
      Object.assign(searchFields[index]!, {
        document: withoutAccents(markdownOf(reflection)),
        topics: withoutAccents(topicsOf(reflection)),
        member: reflection.kindOf(MEMBER_KINDS)
          ? `${reflection.parent!.name}.${reflection.name}`
          : '',
      });
    }
  });
}
