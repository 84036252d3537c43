import type { Routes } from './route';

export const SEARCH_ROUTES: Routes = {};
