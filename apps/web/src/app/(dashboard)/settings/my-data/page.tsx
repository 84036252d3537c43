export { MyData as default } from '../../../../features/my-data/my-data';
