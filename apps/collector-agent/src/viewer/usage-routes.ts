import { ownBudgetChangeSchema } from '@burnwhy/contract';
import type { Hono } from 'hono';
import { ownFolders } from '../machine/folders';
import { localUsage } from '../plans/local-usage';
import { changeBudget } from '../plans/own-budgets';
import { bodyOf } from './query';
import type { Shelf } from './shelf';

export function addUsageRoutes(api: Hono, shelf: Shelf): void {
  api
    .get('/me/usage', (context) => context.json(localUsage(shelf.history())))
    .put('/me/budgets', async (context) => {
      changeBudget(ownFolders(), await bodyOf(context, ownBudgetChangeSchema));
      return context.body(null, 204);
    });
}
