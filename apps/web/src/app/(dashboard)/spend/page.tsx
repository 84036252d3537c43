export { Spend as default } from '../../../features/spend/spend';
