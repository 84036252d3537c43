import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { Lock, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { hasStatus } from '../../api/client';
import { queries } from '../../api/queries';
import { openRow } from '../../keyboard/rows';
import { useShortcuts } from '../../keyboard/use-shortcuts';
import { Button } from '../../ui/button';
import { Empty, Loaded } from '../../ui/states';
import { useView } from '../../view/use-view';
import { SessionDetails } from './session-details';
import styles from './session-panel.module.css';

export function SessionPanel({ id }: { id: string }): ReactNode {
  const [, changeView] = useView();
  const query = useQuery(queries.session(id));
  const panel = useRef<HTMLElement>(null);
  const row = useRef<HTMLElement>(undefined);

  function close(): void {
    row.current = openRow();
    changeView({ session: null });
  }

  useShortcuts({ escape: close });
  // The focus enters when the panel opens, and goes back to the row when it closes.
  useEffect(() => {
    panel.current?.focus();
    return () => row.current?.focus();
  }, []);

  return (
    <aside ref={panel} tabIndex={-1} aria-label={t('Session details')} className={styles.panel}>
      <Button
        variant="icon"
        aria-label={t('Close details')}
        className={styles.close}
        onClick={close}
      >
        <X size={16} />
      </Button>
      {hasStatus(query.error, 404) ? (
        <Empty icon={Lock} title={t('Session not found')}>
          {t('It does not exist, or it is someone else’s and they have not shared it.')}
        </Empty>
      ) : (
        <Loaded query={query} height={480}>
          {(session) => <SessionDetails key={id} session={session} />}
        </Loaded>
      )}
    </aside>
  );
}
