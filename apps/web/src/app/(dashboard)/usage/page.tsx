export { Usage as default } from '../../../features/usage/usage';
