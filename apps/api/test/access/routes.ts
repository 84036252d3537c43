import { ACCOUNTS_ROUTES } from './accounts.routes';
import { BUDGETS_ROUTES } from './budgets.routes';
import { OPERATIONS_ROUTES } from './operations.routes';
import { OWN_USAGE_ROUTES } from './own-usage.routes';
import { REPORTS_ROUTES } from './reports.routes';
import { SESSION_VIEW_ROUTES } from './session-view.routes';
import { SESSION_EXPORT_ROUTES } from './session-export.routes';
import { SEARCH_ROUTES } from './search.routes';
import { DOWNLOADS_ROUTES } from './downloads.routes';
import { SHIPPING_ROUTES } from './shipping.routes';
import { SPANS_ROUTES } from './spans.routes';
import { WEEKLY_ROUTES } from './weekly.routes';
import type { Routes } from './route';

export const ROUTES: Routes = {
  ...ACCOUNTS_ROUTES,
  ...BUDGETS_ROUTES,
  ...OPERATIONS_ROUTES,
  ...OWN_USAGE_ROUTES,
  ...REPORTS_ROUTES,
  ...SESSION_VIEW_ROUTES,
  ...SESSION_EXPORT_ROUTES,
  ...SEARCH_ROUTES,
  ...DOWNLOADS_ROUTES,
  ...SHIPPING_ROUTES,
  ...SPANS_ROUTES,
  ...WEEKLY_ROUTES,
};
