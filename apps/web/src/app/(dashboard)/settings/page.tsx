export { DeviceSettings as default } from '../../../features/connect/device-settings';
