import { lexer, type Token, type Tokens } from 'marked';

export interface Example {
  /** The file, and the line of the opening fence. */
  place: string;
  language: 'ts' | 'tsx' | 'js' | 'console';
  code: string;
  /** What the page says that it prints. */
  shown: string;
}

const RUN = new Set(['ts', 'tsx', 'js', 'console']);
const NOT_RUN = new Set(['sh', 'text', 'json', 'csv', 'diff']);

/** The doc comments of a source file as Markdown. Other lines are blanked, to keep line numbers. */
function docCommentsOf(source: string): string {
  let inside = false;
  return source
    .split('\n')
    .map((line) => {
      const wasInside = inside;
      inside = (inside || /^\s*\/\*\*/.test(line)) && !line.trimEnd().endsWith('*/');
      return wasInside && inside ? line.replace(/^\s*\* ?/, '') : '';
    })
    .join('\n');
}

function blocksOf(tokens: Token[]): Token[] {
  return tokens.flatMap((token) => {
    if (token.type === 'space') return [];
    if (token.type !== 'list') return [token];
    return (token as Tokens.List).items.flatMap((item) => blocksOf(item.tokens));
  });
}

const asCode = (token: Token | undefined): Tokens.Code | undefined =>
  token?.type === 'code' && token.codeBlockStyle !== 'indented'
    ? (token as Tokens.Code)
    : undefined;

function split(block: Tokens.Code, next: Tokens.Code | undefined): Pick<Example, 'code' | 'shown'> {
  if (block.lang === 'console') {
    const lines = block.text.split('\n');
    return {
      code: lines.flatMap((line) => (line.startsWith('$ ') ? line.slice(2) : [])).join('\n'),
      shown: lines.filter((line) => !line.startsWith('$ ')).join('\n'),
    };
  }
  const comments = Array.from(block.text.matchAll(/\/\/ => ?(.*)$/gm), (match) => match[1]);
  const following = next?.lang === 'text' ? next.text : '';
  return { code: block.text, shown: comments.length > 0 ? comments.join('\n') : following };
}

/**
 * The examples in a Markdown file, or in a source file's doc comments. A program's output is shown
 * by its `// =>` comments, or else by the `text` block right after it.
 */
export function extractExamples(path: string, contents: string): Example[] {
  const markdown = path.endsWith('.md') ? contents : docCommentsOf(contents);
  const blocks = blocksOf(lexer(markdown));
  let offset = 0;
  return blocks.flatMap((token, index) => {
    const block = asCode(token);
    if (!block) return [];
    offset = Math.max(offset, markdown.indexOf(block.raw, offset)) + 1;
    const place = `${path}:${markdown.slice(0, offset).split('\n').length}`;
    const language = block.lang ?? '';
    if (NOT_RUN.has(language)) return [];
    // Otherwise a block marked `typescript`, or not marked, would go unchecked.
    if (!RUN.has(language))
      throw new Error(`${place}: mark this block as one of ${[...RUN, ...NOT_RUN].join(', ')}`);
    return {
      place,
      language: language as Example['language'],
      ...split(block, asCode(blocks[index + 1])),
    };
  });
}
