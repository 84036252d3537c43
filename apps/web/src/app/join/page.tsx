export { Join as default } from '../../features/sign-in/join';
