export { Tools as default } from '../../../features/tools/tools';
