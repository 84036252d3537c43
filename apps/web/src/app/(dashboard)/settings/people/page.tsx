export { PeopleSettings as default } from '../../../../features/people/people-settings';
