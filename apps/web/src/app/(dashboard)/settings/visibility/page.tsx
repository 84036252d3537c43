export { VisibilitySettings as default } from '../../../../features/visibility/visibility-settings';
