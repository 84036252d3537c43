import type { Routes } from './route';

export const SESSION_VIEW_ROUTES: Routes = {};
