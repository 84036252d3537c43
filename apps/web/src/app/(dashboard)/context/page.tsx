export { Context as default } from '../../../features/context/context';
