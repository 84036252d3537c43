import { useQuery } from '@tanstack/react-query';
import { queries } from '../api/queries';
import { useScope } from '../view/use-view';

/** The period and filters hold work, and none of it has a price. Its sums of nothing are no zeros. */
export function useIsUnpriced(): boolean {
  return useQuery(queries.spendSummary(useScope().filters)).data?.current.usd === null;
}
