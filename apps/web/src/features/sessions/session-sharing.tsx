import type { SessionDetail } from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';
import { Lock, UserRound, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { Button } from '../../ui/button';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { useSetShared } from './api';
import { ownerLabel } from './owner-label';
import styles from './session-details.module.css';

type Sharing = Pick<SessionDetail, 'id' | 'owner' | 'shared' | 'open'>;

/** Whose session it is; or for its owner, who can see it, and the way to change that. */
export function SessionSharing({ session }: { session: Sharing }): ReactNode {
  const { owner, shared, open } = session;
  if (!owner.isViewer) {
    return (
      <div className={styles.sharing}>
        <UserRound size={14} />
        <p>{shared ? t('Shared by {name}', { name: owner.name }) : ownerLabel(owner)}</p>
      </div>
    );
  }
  const unshared = open ? t('Open to the team') : t('Only you see this');
  return (
    <div className={styles.sharing}>
      {shared || open ? <UsersRound size={14} /> : <Lock size={14} />}
      <p>{shared ? t('Shared with the team') : unshared}</p>
      <ShareButton session={session} />
    </div>
  );
}

function consequenceOf({ shared, open }: Sharing): string {
  if (!shared) {
    return t(
      'Everyone on the team will see it under your name: its costs, its red flags, and any text that your laptop has sent. The address of this page is its link.',
    );
  }
  return open
    ? t('The team will still see it for as long as visibility stays open.')
    : t('Only you will see it. Any text stays on the server for you.');
}

function ShareButton({ session }: { session: Sharing }): ReactNode {
  const change = useSetShared(session.id);
  const verb = session.shared ? t('Unshare') : tAs('verb', 'Share');
  return (
    <Dialog
      trigger={<Button>{verb}</Button>}
      title={session.shared ? t('Unshare this session?') : t('Share this session?')}
      description={consequenceOf(session)}
    >
      {(close) => (
        <Form
          schema={z.object({})}
          onSubmit={() => change.mutateAsync(!session.shared).then(close)}
        >
          {() => (
            <DialogActions>
              <Button type="submit" variant="primary" disabled={change.isPending}>
                {verb}
              </Button>
            </DialogActions>
          )}
        </Form>
      )}
    </Dialog>
  );
}
