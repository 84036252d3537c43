export { Savings as default } from '../../../features/savings/savings';
