// The little of Markdown that makes a reply easier to read. Links and images stay as they were typed.

export interface ProsePart {
  kind: 'plain' | 'strong' | 'code' | 'block';
  text: string;
}

const FENCE = /^[ \t]{0,8}```.*\n?/m;
const INLINE = /(`[^`\n]+`|\*\*[^*`\n]+\*\*|^#{1,6} [^`\n]+$)/m;

/** Splitting leaves what the pattern matched at the odd places. */
function inlinePart(text: string, index: number): ProsePart {
  if (index % 2 === 0) return { kind: 'plain', text };
  if (text.startsWith('`')) return { kind: 'code', text: text.slice(1, -1) };
  const words = text.startsWith('#') ? text.slice(text.indexOf(' ') + 1) : text.slice(2, -2);
  return { kind: 'strong', text: words };
}

export function prosePartsOf(text: string): ProsePart[] {
  return text
    .split(FENCE)
    .flatMap((stretch, index): ProsePart[] =>
      index % 2 === 1
        ? [{ kind: 'block', text: stretch.trimEnd() }]
        : stretch.trim().split(INLINE).map(inlinePart),
    )
    .filter((part) => part.text !== '');
}
