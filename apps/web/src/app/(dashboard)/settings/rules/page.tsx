export { RuleSettings as default } from '../../../../features/rules/rule-settings';
