const SHOWN_LENGTH = 60;

/**
 * Escapes characters that could control a terminal, break a line or reorder text, as in `\u001b`.
 */
export function escapeControls(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Formats any value for a message: short, on one line, and without calling its methods. */
export function quote(value: unknown): string {
  switch (typeof value) {
    case 'string': {
      const shown = value.length > SHOWN_LENGTH ? `${value.slice(0, SHOWN_LENGTH)}…` : value;
      return escapeControls(JSON.stringify(shown));
    }
    case 'bigint':
      return `${value}n`;
    case 'function':
    case 'symbol':
      return `a ${typeof value}`;
    case 'object':
      if (value === null) return 'null';
      return Array.isArray(value) ? 'an array' : 'an object';
    default:
      return String(value);
  }
}
