import { type OwnBudgetChange, type OwnUsage, ownUsageSchema } from '@burnwhy/contract';
import { type UseMutationResult, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { send } from '../../api/client';
import { query } from '../../api/query';
import { useChange } from '../../api/use-change';

export function useOwnUsage(): UseQueryResult<OwnUsage> {
  return useQuery(query('/me/usage', ownUsageSchema));
}

export function useChangeBudget(): UseMutationResult<unknown, Error, OwnBudgetChange> {
  return useChange((change: OwnBudgetChange) => send('PUT', '/v1/me/budgets', change));
}
