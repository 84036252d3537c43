import type { Dimension } from '@burnwhy/contract';
import { useQuery } from '@tanstack/react-query';
import { queries } from '../api/queries';
import { agentColor, assignColors, OTHER_COLOR } from './colors';

/** The colour of each of the names that are shown together. */
export function useColors(by: Dimension, shown: readonly string[]): (name: string) => string {
  const ranking = useQuery({
    ...queries.breakdown({ by }),
    enabled: by !== 'agent',
    placeholderData: undefined,
    // All history is the dearest thing to ask for, and colours should hold still anyway.
    staleTime: 'static',
    refetchInterval: false,
  });
  if (by === 'agent') return agentColor;
  if (ranking.isPending) return () => OTHER_COLOR;
  return assignColors(ranking.data?.rows.map(({ name }) => name) ?? [], shown);
}
