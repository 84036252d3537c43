export { RedFlags as default } from '../../../features/flags/red-flags';
