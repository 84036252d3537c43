export { Sessions as default } from '../../../features/sessions/sessions';
