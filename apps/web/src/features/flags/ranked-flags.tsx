import type { Dismissal, FlagList } from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useDismissFlag } from '../../api/mutations';
import { queries } from '../../api/queries';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Pager, PastTheEnd } from '../../ui/pager';
import { Segments } from '../../ui/segments';
import { Empty, Loaded } from '../../ui/states';
import { ViewLink } from '../../view/links';
import { countedPage } from '../../view/paging';
import { useView } from '../../view/use-view';
import { WhoseSegments } from '../sessions/whose-segments';
import { DismissButton } from './dismiss-button';
import { FlagRows } from './flag-rows';
import styles from './red-flags.module.css';
import { useFlagFilters } from './use-flag-filters';

const PAGE_SIZE = 8;

export function RankedFlags(): ReactNode {
  const [{ dismissed, page, whose }] = useView();
  const [latest, setLatest] = useState<Dismissal | null>(null);
  const query = useQuery(
    queries.flags({
      ...useFlagFilters(),
      ...countedPage(page, PAGE_SIZE),
      whose: whose ?? 'mine',
      dismissed: dismissed ?? undefined,
    }),
  );
  const lists = (
    <div className={styles.lists}>
      <WhoseSegments fallback="mine" />
      <Segments label={t('Show')}>
        <ViewLink change={{ dismissed: null }} aria-current={!dismissed}>
          {tAs('not dismissed', 'Open')}
        </ViewLink>
        <ViewLink change={{ dismissed: 'only' }} aria-current={Boolean(dismissed)}>
          {t('Dismissed')}
        </ViewLink>
      </Segments>
    </div>
  );
  return (
    <Card
      title={
        whose === null || whose === 'mine' ? t('Your red flags') : t('Red flags that you can see')
      }
      hint={t('Dearest first. Only a session’s owner can dismiss one.')}
      action={lists}
      flush
    >
      <Loaded query={query} height={480}>
        {(list) => <List {...list} onChanged={setLatest} />}
      </Loaded>
      {latest && <Undo change={latest} onUndone={() => setLatest(null)} />}
    </Card>
  );
}

function List(props: FlagList & { onChanged: (change: Dismissal) => void }): ReactNode {
  const { flags, total, onChanged } = props;
  const [{ dismissed, page }] = useView();
  if (flags.length > 0) {
    const partial = total >= countedPage(page, PAGE_SIZE).countTo;
    return (
      <>
        <FlagRows
          flags={flags}
          actionOf={(flag) =>
            flag.owner.isViewer && (
              <DismissButton session={flag.session} flag={flag} onChanged={onChanged} />
            )
          }
        />
        {total > PAGE_SIZE && <Pager size={PAGE_SIZE} total={total} partial={partial} />}
      </>
    );
  }
  if (page > 1) return <PastTheEnd />;
  return dismissed ? (
    <Empty title={t('Nothing is dismissed')}>
      {t('Dismiss a flag that was harmless, and it leaves your list and the team’s figures.')}
    </Empty>
  ) : (
    <Empty icon={CircleCheck} title={t('Nothing to fix')}>
      {t('None of these sessions has such a flag in this period.')}
    </Empty>
  );
}

function Undo({ change, onUndone }: { change: Dismissal; onUndone: () => void }): ReactNode {
  const undo = useDismissFlag();
  const button = useRef<HTMLButtonElement>(null);
  // The button that had the focus leaves with its row.
  useEffect(() => button.current?.focus({ preventScroll: true }), [change]);
  const outcome = change.dismissed
    ? t('Dismissed. It no longer counts in the team’s figures.')
    : t('Restored. It counts in the team’s figures again.');
  return (
    <div className={styles.undo}>
      <p role="status">{undo.error?.message ?? outcome}</p>
      <Button
        ref={button}
        onClick={() =>
          undo.mutate({ ...change, dismissed: !change.dismissed }, { onSuccess: onUndone })
        }
      >
        {t('Undo')}
      </Button>
    </div>
  );
}
