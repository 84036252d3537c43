export { Budgets as default } from '../../../features/budgets/budgets';
