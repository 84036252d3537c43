import type { Routes } from './route';
import { SESSION_VIEW_ROUTES } from './session-view.routes';

/** Whoever may see a session may take it along. */
export const SESSION_EXPORT_ROUTES: Routes = {
  'GET /api/v1/sessions/:id/export': SESSION_VIEW_ROUTES['GET /api/v1/sessions/:id/view']!,
};
