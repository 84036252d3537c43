import { stringify } from 'csv-stringify/sync';
import type { DailyTotals } from './spend.repository';

const HEADERS: Record<keyof DailyTotals, string> = {
  day: 'day',
  repo: 'repository',
  agent: 'agent',
  model: 'model',
  requests: 'requests',
  unpricedRequests: 'unpriced_requests',
  input: 'input_tokens',
  output: 'output_tokens',
  cacheRead: 'cache_read_tokens',
  cacheWrite: 'cache_write_tokens',
  usd: 'estimated_usd',
};

/** JavaScript would write a small amount as `3e-7`. */
const PLAIN = new Intl.NumberFormat('en-US', { useGrouping: false, maximumFractionDigits: 9 });

/** RFC 4180. An unknown figure is an empty field. */
export function spendCsv(rows: DailyTotals[]): string {
  return stringify(rows, {
    header: true,
    columns: HEADERS,
    record_delimiter: 'windows',
    // Without it, Excel reads the file in the machine's legacy encoding.
    bom: true,
    escape_formulas: true,
    // A spreadsheet that splits at semicolons must not find a formula in the middle of a name.
    quoted_match: ';',
    cast: { number: (value) => PLAIN.format(value) },
  });
}
