import { language } from '@burnwhy/messages';
import { inert } from '../text';
import { type Block, diffLineText } from './document';
import { STYLE } from './html-style';

/** A second line of defence: the page may load nothing and run nothing. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

const TAGS = { line: 'p', prompt: 'blockquote', text: 'div', code: 'pre' };
const DIFF_TAGS = { '+': 'ins', '-': 'del', ' ': 'span', '@': 'i' };

export function htmlText(text: string): string {
  return inert(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function element(tag: string, text: string): string {
  return `<${tag}>${htmlText(text)}</${tag}>`;
}

function row(tag: string, cells: string[]): string {
  return `<tr>${cells.map((cell) => element(tag, cell)).join('')}</tr>`;
}

function render(block: Block): string {
  switch (block.type) {
    case 'heading':
      return element(`h${block.level}`, block.text);
    case 'table': {
      const rows = [row('th', block.header), ...block.rows.map((cells) => row('td', cells))];
      return `<figure tabindex="0"><table>\n${rows.join('\n')}\n</table></figure>`;
    }
    case 'fold': {
      const content = block.blocks.map(render).join('\n');
      const opening = block.failed ? '<details class="failed">' : '<details>';
      return `${opening}${element('summary', block.title)}\n${content}\n</details>`;
    }
    case 'diff': {
      const lines = block.lines.map((line) => element(DIFF_TAGS[line.sign], diffLineText(line)));
      return `<pre class="diff">${lines.join('')}</pre>`;
    }
    default:
      return element(TAGS[block.type], block.text);
  }
}

export function toHtml(title: string, blocks: readonly Block[]): string {
  return [
    '<!doctype html>',
    `<html lang="${language()}">`,
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    element('title', title),
    `<style>${STYLE}</style>`,
    '<main>',
    ...blocks.map(render),
    '</main>',
    '</html>',
  ].join('\n');
}
