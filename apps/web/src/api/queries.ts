import {
  contextTrendSchema,
  dailySpendSchema,
  type Filters,
  flagListSchema,
  type FlagQuery,
  flagSummarySchema,
  type GroupedFilters,
  serverStatusSchema,
  sessionDetailSchema,
  sessionListSchema,
  type SessionQuery,
  spendBreakdownSchema,
  spendSummarySchema,
  teamSettingsSchema,
  tokenListSchema,
  viewerSchema,
} from '@burnwhy/contract';
import { keepPreviousData, type QueryFunctionContext } from '@tanstack/react-query';
import type { z } from 'zod';
import { get, type Params, parseReply } from './client';

interface Query<Reply> {
  queryKey: [path: string, params: Params];
  queryFn: (context: QueryFunctionContext) => Promise<Reply>;
}

function query<Reply>(path: string, schema: z.ZodType<Reply>, params: Params = {}): Query<Reply> {
  return {
    queryKey: [path, params],
    queryFn: async ({ signal }) => parseReply(schema, await get(`/v1${path}`, params, signal)),
  };
}

/** A report stays on screen while that of another period loads, so that the page holds still. */
function report<Reply>(
  path: string,
  schema: z.ZodType<Reply>,
  params: Params,
): Query<Reply> & { placeholderData: typeof keepPreviousData } {
  return { ...query(path, schema, params), placeholderData: keepPreviousData };
}

/** Everything that the dashboard reads, as options for `useQuery`. */
export const queries = {
  viewer: () => query('/me', viewerSchema),
  status: () => query('/status', serverStatusSchema),
  tokens: () => query('/tokens', tokenListSchema),
  settings: () => query('/settings', teamSettingsSchema),
  spendSummary: (filters: Filters) => report('/spend/summary', spendSummarySchema, filters),
  dailySpend: (filters: GroupedFilters) => report('/spend/daily', dailySpendSchema, filters),
  breakdown: (filters: GroupedFilters) => report('/spend/breakdown', spendBreakdownSchema, filters),
  contextTrend: (filters: Filters) => report('/context/trend', contextTrendSchema, filters),
  flagSummary: (filters: Filters) => report('/flags/summary', flagSummarySchema, filters),
  flags: (filters: FlagQuery) => report('/flags', flagListSchema, filters),
  sessions: (filters: SessionQuery) => report('/sessions', sessionListSchema, filters),
  session: (id: string) => query(`/sessions/${encodeURIComponent(id)}`, sessionDetailSchema),
};
