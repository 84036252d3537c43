import { inert } from '../text';
import { type Block, diffLineText } from './document';
import { htmlText } from './html';

/** Names come from transcripts. None may become markup, a link, or a mention of a person. */
export function markdownText(text: string): string {
  return inert(text)
    .replaceAll('\n', ' ')
    .replace(/[\\`*_[\]<>|~&$]/g, '\\$&')
    .replace(/[@#]|:(?=\/\/)|(?<=www)\./gi, '$&<!---->');
}

/** The fence is longer than any run of backticks inside, so the text cannot close it. */
export function fenced(given: string, language = 'text'): string {
  const text = inert(given);
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

function render(block: Block): string {
  switch (block.type) {
    case 'heading':
      return `${'#'.repeat(block.level)} ${markdownText(block.text)}`;
    case 'line':
      return markdownText(block.text);
    case 'table':
      return [block.header, block.header.map(() => '---'), ...block.rows]
        .map((cells) => `| ${cells.map(markdownText).join(' | ')} |`)
        .join('\n');
    case 'fold': {
      // A blank line would end the HTML, and let the rest of the title be read as Markdown.
      const title = `<code>${htmlText(block.title).replaceAll('\n', ' ')}</code>`;
      return `<details><summary>${title}</summary>\n\n${toMarkdown(block.blocks)}\n\n</details>`;
    }
    case 'diff':
      return fenced(block.lines.map(diffLineText).join('\n'), 'diff');
    default:
      return fenced(block.text);
  }
}

export function toMarkdown(blocks: readonly Block[]): string {
  return blocks.map(render).join('\n\n');
}
