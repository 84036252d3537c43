import type { Role } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';

export const ROLES: Record<Role, { label: string; hint: string }> = {
  member: { label: t('Member'), hint: t('Sees their own sessions, and the team’s figures.') },
  admin: {
    label: t('Admin'),
    hint: t('Also manages people and settings, but sees no private session.'),
  },
};
