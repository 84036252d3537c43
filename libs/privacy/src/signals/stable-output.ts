/** Agents cut a result near 40,000 characters, so almost every one is read whole. */
const MAX_CHARS = 64_000;

// Every repetition has a bound, so the time taken is linear in the length of the text.

// eslint-disable-next-line no-control-regex -- a terminal's escape sequences start with one
const COLOURS = /\x1b\[[\d;?]{0,40}[A-Za-z]/g;

const VOLATILE_WORDS = [
  // Dates with times, clocks and durations.
  String.raw`\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d{1,9})?)?`,
  String.raw`\d\d?:\d\d:\d\d(?:\.\d{1,9})?`,
  String.raw`\d{1,9}(?:m ?\d\d?)?(?:\.\d{1,9})? ?(?:[nµum]?s|secs?|(?:milli)?seconds?|mins?|minutes?)\b`,
  // UUIDs, addresses and hexadecimal ids. A number without a letter in it is left alone.
  String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b`,
  String.raw`0x[\da-fA-F]{6,16}\b`,
  String.raw`(?=[\da-f]{7})(?!\d{7,64}\b)[\da-f]{7,64}\b`,
];

const VOLATILE = new RegExp(
  [
    // One boundary for all of them, since this runs over most of a transcript's text.
    String.raw`\b(?=[\da-f])(?:${VOLATILE_WORDS.join('|')})`,
    // Temporary paths, up to the end of the part that is made up for each run.
    String.raw`(?:/tmp|/var/folders/[\w+-]{1,40}/[\w+-]{1,40}/T|\\Temp)[\\/][\w.-]{1,100}`,
    // Timings and ids that are known by their label.
    String.raw`(?:_ms|_seconds|_id|pid|PID|seed)"?[:= ]{1,2}"?[\da-f.-]{1,40}\b`,
    String.raw`\((?:cached|node:\d{1,9})\)`,
  ].join('|'),
  'g',
);

function steady(text: string): string {
  return text.replace(COLOURS, '').replace(VOLATILE, '#');
}

/** An output without what differs between two runs that did the same thing. */
export function stableOutput(text: string): string {
  if (text.length <= MAX_CHARS) return steady(text).trim();
  // Each end is cut again once steady, since a longer timing would have moved the first cut.
  const head = steady(text.slice(0, MAX_CHARS / 2)).slice(0, MAX_CHARS / 4);
  const tail = steady(text.slice(-MAX_CHARS / 2)).slice(-MAX_CHARS / 4);
  return head + tail;
}

/** The start and end of an output, where programs put their verdicts, without colours. */
export function endsOf(text: string, chars: number): string {
  const ends = text.length <= 2 * chars ? text : `${text.slice(0, chars)}\n${text.slice(-chars)}`;
  return ends.replace(COLOURS, '');
}
