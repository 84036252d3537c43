import type { ListedPerson } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { Confirm } from '../../ui/confirm';
import { useEraseData, useSetActive } from './api';

interface AccountActionsProps {
  account: ListedPerson;
  /** What else can be done while it is active. */
  children: ReactNode;
}

export function AccountActions({ account, children }: AccountActionsProps): ReactNode {
  const setActive = useSetActive(account.id);
  const erase = useEraseData();
  const subject = account.kind === 'service' ? account.name : account.email;
  if (account.active) {
    return (
      <>
        {children}
        <Confirm
          verb={t('Deactivate')}
          label={t('Deactivate {name}', { name: subject })}
          question={t('Deactivate {name}?', { name: subject })}
          consequence={t(
            'Every login and token of the account ends at once. Its sessions stay, and still count in the team’s figures.',
          )}
          busy={setActive.isPending}
          onConfirm={() => setActive.mutateAsync(false)}
        />
      </>
    );
  }
  return (
    <>
      <Confirm
        verb={t('Erase')}
        label={t('Erase the data of {name}', { name: subject })}
        question={t('Erase the data of {name}?', { name: subject })}
        consequence={t(
          'All that its devices sent is deleted for good, and the team’s spend falls by as much.',
        )}
        busy={erase.isPending}
        onConfirm={() => erase.mutateAsync(account.id)}
      />
      <Confirm
        verb={t('Reactivate')}
        variant="primary"
        label={t('Reactivate {name}', { name: subject })}
        question={t('Reactivate {name}?', { name: subject })}
        consequence={t('The account can be used again. Its old tokens stay revoked.')}
        busy={setActive.isPending}
        onConfirm={() => setActive.mutateAsync(true)}
      />
    </>
  );
}
