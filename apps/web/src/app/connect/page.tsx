export { Approval as default } from '../../features/connect/approval';
