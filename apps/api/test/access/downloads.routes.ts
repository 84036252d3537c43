import type { Routes } from './route';

export const DOWNLOADS_ROUTES: Routes = {};
