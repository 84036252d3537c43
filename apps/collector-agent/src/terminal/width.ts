import type stringWidth from 'string-width';

/** Printable ASCII, and the punctuation and bars that reports add to it: one column each. */
const NARROW = /^[ -~·×–—…█]*$/;

/** The columns that text takes on a terminal. */
export function widthOf(text: string): number {
  if (NARROW.test(text)) return text.length;
  // Its Unicode patterns take longer to load than most reports take to lay out.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const unicode = require('string-width') as { default: typeof stringWidth };
  return unicode.default(text);
}

export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}
