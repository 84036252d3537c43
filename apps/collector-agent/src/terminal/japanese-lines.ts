import wrapAnsi from 'wrap-ansi';
import { widthOf } from './width';

/** A Latin word or one Japanese character, with the marks that must not be parted from it. */
const UNIT = /[（「]*(?:[^ \u3001-\u9FFF\uFF00-\uFFEF]+|[^ ])[、。）」：？ーッャュョっゃゅょ]*| /gu;

function fill(paragraph: string, width: number): string[] {
  const lines: string[] = [];
  let line = '';
  for (const unit of paragraph.match(UNIT) ?? []) {
    if (line !== '' && unit !== ' ' && widthOf(line + unit) > width) {
      lines.push(line);
      line = '';
    }
    line += unit;
  }
  return [...lines, line];
}

/** Japanese breaks between almost any two characters, and not only at spaces. */
export function wrapJapanese(text: string, width: number): string {
  const lines = text.split('\n').flatMap((paragraph) => fill(paragraph, width));
  // What is left to do: words longer than a line, and colours that span a break.
  return wrapAnsi(lines.join('\n'), width, { hard: true });
}
