export { Session as default } from '../../../features/session/session';
