import { Hono } from 'hono';
import { addSearchRoutes } from './search-routes';
import { addSessionRoutes } from './session-routes';
import type { Shelf } from './shelf';
import { addUsageRoutes } from './usage-routes';

/** The routes of a team's server that the viewer's pages call, answered from transcripts. */
export function shelfApi(shelf: Shelf): Hono {
  const api = new Hono();
  for (const add of [addSessionRoutes, addSearchRoutes, addUsageRoutes]) add(api, shelf);
  return api;
}
