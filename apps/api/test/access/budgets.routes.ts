import { budgetSchema, seatPlanSchema } from '@burnwhy/contract';
import { admins, READERS, type Routes, type Scene } from './route';

let budgets = 0;
const budget = () => ({ usd: ++budgets });

let plans = 0;
const plan = () => ({ name: `Plan ${++plans}`, monthlyUsd: 20, holders: [] });
const newPlan = () => ({ ...plan(), agent: 'codex', since: '2026-06-01' });

async function budgetId({ server, admin }: Scene) {
  const reply = await server.call('POST /api/v1/budgets', await admin.browser(), budget());
  return budgetSchema.parse(await reply.json()).id;
}

async function planId({ server, admin }: Scene) {
  const reply = await server.call('POST /api/v1/seat-plans', await admin.browser(), newPlan());
  return seatPlanSchema.parse(await reply.json()).id;
}

export const BUDGETS_ROUTES: Routes = {
  'GET /api/v1/cash': { answers: READERS },
  'GET /api/v1/cash/savings': { answers: READERS },
  'GET /api/v1/seat-plans': { answers: admins() },
  'POST /api/v1/seat-plans': { answers: admins(201), arrange: () => ({ body: newPlan() }) },
  'PUT /api/v1/seat-plans/:id': {
    answers: admins(),
    arrange: async (scene) => ({ id: await planId(scene), body: plan() }),
  },
  'DELETE /api/v1/seat-plans/:id': {
    answers: admins(204),
    arrange: async (scene) => ({ id: await planId(scene) }),
  },
  'GET /api/v1/budgets': { answers: READERS },
  'POST /api/v1/budgets': { answers: admins(201), arrange: () => ({ body: budget() }) },
  'PUT /api/v1/budgets/:id': {
    answers: admins(),
    arrange: async (scene) => ({ id: await budgetId(scene), body: budget() }),
  },
  'DELETE /api/v1/budgets/:id': {
    answers: admins(204),
    arrange: async (scene) => ({ id: await budgetId(scene) }),
  },
  'GET /api/v1/alerts': { answers: READERS },
};
