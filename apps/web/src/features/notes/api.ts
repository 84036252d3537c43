import {
  type NotesUpdate,
  type SessionNotes,
  sessionNotesSchema,
  type TagList,
  tagListSchema,
} from '@burnwhy/contract';
import { type UseMutationResult, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { send } from '../../api/client';
import { isLocalViewer } from '../../api/local-viewer';
import { query } from '../../api/query';
import { useChange } from '../../api/use-change';

const pathOf = (id: string): string => `/sessions/${encodeURIComponent(id)}/notes`;

/** Only a team's server keeps notes. */
export function useNotes(id: string): SessionNotes | undefined {
  return useQuery({ ...query(pathOf(id), sessionNotesSchema), enabled: !isLocalViewer() }).data;
}

export function useChangeNotes(id: string): UseMutationResult<unknown, Error, NotesUpdate> {
  return useChange((update: NotesUpdate) => send('PUT', `/v1${pathOf(id)}`, update));
}

export function useTags(): UseQueryResult<TagList> {
  return useQuery(query('/tags', tagListSchema));
}
