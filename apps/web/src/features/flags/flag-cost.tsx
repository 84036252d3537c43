import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { UNKNOWN } from '../../format/numbers';
import { Cost } from '../../ui/figures';

/** Not "unpriced", which asks for a price: a custom rule's flag has no cost on any model. */
export function FlagCost({ usd }: { usd: number | null }): ReactNode {
  return usd === null ? (
    <span title={t('The cost is unknown')}>{UNKNOWN}</span>
  ) : (
    <Cost usd={usd} />
  );
}
