import type { SessionOwner } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';

export function ownerLabel({ name, isService }: SessionOwner): string {
  return isService ? t('{name} (service account)', { name }) : name;
}
