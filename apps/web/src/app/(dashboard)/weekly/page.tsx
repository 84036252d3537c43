export { Weekly as default } from '../../../features/weekly/weekly';
