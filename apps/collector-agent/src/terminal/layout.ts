import { language } from '@burnwhy/messages';
import wrapAnsi from 'wrap-ansi';
import { wrapJapanese } from './japanese-lines';
import { padded, widthOf } from './width';

const WIDTH = 80;

/** Reports are laid out for 80 columns, or fewer on a narrower terminal. */
export function pageWidth(): number {
  const { isTTY, columns } = process.stdout;
  return isTTY && columns > 0 ? Math.min(columns, WIDTH) : WIDTH;
}

/** Fits text to the page. Its first line starts with `lead`, and the others line up below. */
export function wrapped(text: string, lead = ''): string[] {
  const indent = widthOf(lead);
  const width = Math.max(pageWidth() - indent, 20);
  return (language() === 'ja' ? wrapJapanese(text, width) : wrapAnsi(text, width, { hard: true }))
    .split('\n')
    .map((line, index) => (index === 0 ? lead : ' '.repeat(indent)) + line);
}

/** Texts that line up beside their labels, at least `least` columns in. */
export function labelled(rows: [label: string, text: string][], least: number): string[] {
  const width = Math.max(least, ...rows.map(([label]) => widthOf(label) + 2));
  return rows.flatMap(([label, text]) => wrapped(text, padded(label, width)));
}
