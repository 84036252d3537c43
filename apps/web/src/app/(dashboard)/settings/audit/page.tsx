export { AuditSettings as default } from '../../../../features/audit/audit-settings';
