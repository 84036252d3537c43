import { members, READERS, type Routes } from './route';

export const OWN_USAGE_ROUTES: Routes = {
  'GET /api/v1/me/usage': { answers: READERS },
  'PUT /api/v1/me/budgets': {
    answers: members(204),
    arrange: () => ({ body: { agent: 'codex', period: 'week', unit: 'usd', amount: 50 } }),
  },
};
