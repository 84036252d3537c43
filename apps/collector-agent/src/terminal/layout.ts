import wrapAnsi from 'wrap-ansi';

const WIDTH = 80;

/** Reports are laid out for 80 columns, or fewer on a narrower terminal. */
export function pageWidth(): number {
  const { isTTY, columns } = process.stdout;
  return isTTY && columns > 0 ? Math.min(columns, WIDTH) : WIDTH;
}

/** Fits text to the page. Its first line starts with `lead`, and the others line up below. */
export function wrapped(text: string, lead = ''): string[] {
  return wrapAnsi(text, Math.max(pageWidth() - lead.length, 20), { hard: true })
    .split('\n')
    .map((line, index) => (index === 0 ? lead : ' '.repeat(lead.length)) + line);
}
