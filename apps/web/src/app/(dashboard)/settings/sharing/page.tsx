export { SharingSettings as default } from '../../../../features/sharing/sharing-settings';
