import { IndexEvent, type Application, type Reflection } from 'typedoc';

const ERROR_CODES = /ErrorCode$/;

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

/** Adds the READMEs, which hold the recipes, to the search index, and gives topics the weight of names. */
export function extendSearch({ renderer }: Application): void {
  renderer.on(IndexEvent.PREPARE_INDEX, ({ searchResults, searchFields, searchFieldWeights }) => {
    searchFieldWeights['topics'] = searchFieldWeights['name']!;
    for (const [index, reflection] of searchResults.entries()) {
      Object.assign(searchFields[index]!, {
        document: markdownOf(reflection),
        topics: topicsOf(reflection),
      });
    }
  });
}
