export { SeatSettings as default } from '../../../../features/cash/seat-settings';
