import type { Token, TokenScope } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { Confirm } from '../../ui/confirm';
import { type TokenRoute, useRevokeToken } from './api';

export const SCOPES: Record<TokenScope, { label: string; hint: string }> = {
  ship: { label: t('Send sessions'), hint: t('For burnwhy connect --token. It cannot read any.') },
  read: {
    label: t('Read reports'),
    hint: t('For scripts. It sees what you see, and changes nothing.'),
  },
};

interface RevokeProps {
  token: Pick<Token, 'id' | 'name'>;
  route: TokenRoute;
}

export function Revoke({ token, route }: RevokeProps): ReactNode {
  const revoke = useRevokeToken(route);
  return (
    <Confirm
      verb={t('Revoke')}
      label={t('Revoke {name}', { name: token.name })}
      question={t('Revoke {name}?', { name: token.name })}
      consequence={t('The token stops working at once. What was sent with it stays.')}
      busy={revoke.isPending}
      onConfirm={() => revoke.mutateAsync(token.id)}
    />
  );
}
