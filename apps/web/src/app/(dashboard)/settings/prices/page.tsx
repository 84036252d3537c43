export { PriceSettings as default } from '../../../../features/settings/price-settings';
