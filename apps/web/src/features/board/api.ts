import {
  type Board,
  type BoardLimits,
  boardLimitsSchema,
  boardSchema,
  type KeyPress,
  type LaunchChoices,
  launchChoicesSchema,
  type Launched,
  launchedSchema,
  type LaunchRequest,
  type Screen,
  screenSchema,
  type Typing,
} from '@burnwhy/contract';
import { type UseMutationResult, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { parseReply, send } from '../../api/client';
import { query } from '../../api/query';
import { useChange } from '../../api/use-change';

const POLL_MS = 1500;

/** It goes on in a hidden tab, whose title says how many sessions wait. */
export function useBoard(): UseQueryResult<Board> {
  return useQuery({
    ...query('/board', boardSchema),
    refetchInterval: POLL_MS,
    refetchIntervalInBackground: true,
    staleTime: 0,
  });
}

export function useLimits(): UseQueryResult<BoardLimits> {
  return useQuery(query('/board/limits', boardLimitsSchema));
}

/** Read once and then held still, since a key answers what the person has seen. */
export function useScreen(id: string): UseQueryResult<Screen> {
  return useQuery({
    ...query(`/steering/sessions/${id}/screen`, screenSchema),
    refetchInterval: false,
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  });
}

export function usePressKey(id: string): UseMutationResult<unknown, Error, KeyPress> {
  return useChange((press: KeyPress) => send('POST', `/v1/steering/sessions/${id}/key`, press));
}

export function useTypeText(id: string): UseMutationResult<unknown, Error, Typing> {
  return useChange((typing: Typing) => send('POST', `/v1/steering/sessions/${id}/text`, typing));
}

export function useLaunchChoices(): UseQueryResult<LaunchChoices> {
  return useQuery(query('/steering/launch', launchChoicesSchema));
}

export function useLaunch(): UseMutationResult<Launched, Error, LaunchRequest> {
  return useChange(async (request: LaunchRequest) =>
    parseReply(launchedSchema, await send('POST', '/v1/steering/launch', request)),
  );
}
