export { Repositories as default } from '../../../features/repositories/repositories';
