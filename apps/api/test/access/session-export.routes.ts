import type { Routes } from './route';

export const SESSION_EXPORT_ROUTES: Routes = {};
