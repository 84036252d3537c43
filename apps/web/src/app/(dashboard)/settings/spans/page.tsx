export { SpanSettings as default } from '../../../../features/spans/span-settings';
