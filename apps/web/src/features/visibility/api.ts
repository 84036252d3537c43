import { type SquadUpdate, type VisibilityUpdate } from '@burnwhy/contract';
import { type UseMutationResult } from '@tanstack/react-query';
import { send } from '../../api/client';
import { useChange } from '../../api/use-change';

const pathOf = (id: string): string => `/v1/squads/${encodeURIComponent(id)}`;

export function useChangeVisibility(): UseMutationResult<unknown, Error, VisibilityUpdate> {
  return useChange((update: VisibilityUpdate) => send('PUT', '/v1/visibility', update));
}

/** Without an id, it forms a new squad. */
export function useSaveSquad(id?: string): UseMutationResult<unknown, Error, SquadUpdate> {
  return useChange((squad: SquadUpdate) =>
    id === undefined ? send('POST', '/v1/squads', squad) : send('PUT', pathOf(id), squad),
  );
}

export function useDeleteSquad(): UseMutationResult<unknown, Error, string> {
  return useChange((id: string) => send('DELETE', pathOf(id)));
}
