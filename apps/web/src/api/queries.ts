import {
  branchSpendSchema,
  cacheReportSchema,
  causeSpendSchema,
  contextTrendSchema,
  coverageSchema,
  dailySpendSchema,
  type Filters,
  fixListSchema,
  type FlagFilters,
  flagListSchema,
  type FlagQuery,
  flagSummarySchema,
  flagTrendSchema,
  type GroupedFilters,
  type Page,
  type PagedFilters,
  projectionSchema,
  repoContextSchema,
  repoSummarySchema,
  savingsSchema,
  type Scope,
  serverStatusSchema,
  sessionDetailSchema,
  sessionListSchema,
  type SessionQuery,
  spendBreakdownSchema,
  spendChangeSchema,
  spendSummarySchema,
  teamSettingsSchema,
  tokenListSchema,
  type ToolQuery,
  toolReportSchema,
  versionSpendSchema,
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
  spendChange: (filters: Filters) => report('/spend/change', spendChangeSchema, filters),
  causes: (filters: Filters) => report('/spend/causes', causeSpendSchema, filters),
  branches: (filters: PagedFilters) => report('/spend/branches', branchSpendSchema, filters),
  versions: (filters: Filters) => report('/spend/versions', versionSpendSchema, filters),
  projection: (scope: Scope) => report('/spend/projection', projectionSchema, scope),
  savings: (filters: Filters) => report('/savings', savingsSchema, filters),
  fixes: (page: Page) => report('/fixes', fixListSchema, page),
  coverage: (filters: Filters) => report('/coverage', coverageSchema, filters),
  repoSummary: (filters: Filters) => report('/repos/summary', repoSummarySchema, filters),
  contextTrend: (filters: Filters) => report('/context/trend', contextTrendSchema, filters),
  repoContext: (filters: Filters) => report('/context/repos', repoContextSchema, filters),
  cache: (filters: Filters) => report('/context/cache', cacheReportSchema, filters),
  tools: (filters: ToolQuery) => report('/tools', toolReportSchema, filters),
  flagTrend: (filters: FlagFilters) => report('/flags/trend', flagTrendSchema, filters),
  flagSummary: (filters: FlagFilters) => report('/flags/summary', flagSummarySchema, filters),
  flags: (filters: FlagQuery) => report('/flags', flagListSchema, filters),
  sessions: (filters: SessionQuery) => report('/sessions', sessionListSchema, filters),
  session: (id: string) => query(`/sessions/${encodeURIComponent(id)}`, sessionDetailSchema),
};
