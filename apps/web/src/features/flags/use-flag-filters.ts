import type { FlagFilters } from '@burnwhy/contract';
import { useScope, useView } from '../../view/use-view';

/** The period and the filters with the chosen kind and severity, as the API takes them. */
export function useFlagFilters(): FlagFilters {
  const [{ flag, minSeverity }] = useView();
  return { ...useScope().filters, flag: flag ?? undefined, minSeverity: minSeverity ?? undefined };
}
