import {
  type FileHistory,
  fileHistorySchema,
  type FindingsPage,
  type SearchResult,
  searchResultSchema,
} from '@burnwhy/contract';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { report } from '../../api/query';

// A laptop reads its transcripts for each search, and hits should not move under the pointer.
const ASKED_ONCE = { refetchInterval: false, refetchOnWindowFocus: false } as const;

export function useSearch(q: string, page: Partial<FindingsPage>): UseQueryResult<SearchResult> {
  return useQuery({ ...report('/search', searchResultSchema, { q, ...page }), ...ASKED_ONCE });
}

export function useFileHistory(
  path: string,
  page: Partial<FindingsPage>,
): UseQueryResult<FileHistory> {
  return useQuery({
    ...report('/file-history', fileHistorySchema, { path, ...page }),
    ...ASKED_ONCE,
  });
}
