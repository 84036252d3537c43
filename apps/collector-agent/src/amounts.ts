import { t } from '@burnwhy/messages';
import { z } from 'zod';

const AMOUNT = /^(\d{1,3}(?:,\d{3})+|\d+(?:_\d+)*)(\.\d+)?\s?([km]?)$/i;
const EXPONENTS: Record<string, number> = { k: 3, m: 6 };

function tokensIn(text: string): number {
  const [, whole, fraction = '', unit = ''] = AMOUNT.exec(text.trim()) ?? [];
  if (whole === undefined) return NaN;
  // `6.000` is six to some readers and six thousand to others.
  if (unit === '' && fraction !== '') return NaN;
  // Scaled as text, because 1.1 * 1000 is not quite 1100.
  return Number(`${whole.replace(/[,_]/g, '')}${fraction}e${EXPONENTS[unit.toLowerCase()] ?? 0}`);
}

/** A number of tokens as people write it: `6000`, `6,000`, `6k`, `1.5M`. */
export const tokenAmountSchema = z
  .string()
  .transform(tokensIn)
  .pipe(z.int(t('must be a whole number of tokens, such as 6000, 500k or 2M')));
