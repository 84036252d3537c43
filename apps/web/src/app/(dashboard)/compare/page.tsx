export { Compare as default } from '../../../features/compare/compare';
