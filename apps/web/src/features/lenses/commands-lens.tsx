import { t } from '@burnwhy/messages';
import { commandsLens } from '@burnwhy/sessions';
import { SquareTerminal } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Card } from '../../ui/card';
import { Segments } from '../../ui/segments';
import { Empty } from '../../ui/states';
import { Reader, type TabProps, useReading } from '../replay/reading';
import { EventList } from './event-list';

function Commands(): ReactNode {
  const { page, selection, select } = useReading();
  const all = useMemo(() => commandsLens(page.view), [page.view]);
  const failures = all.filter(({ failed }) => failed);
  const { show } = selection;
  const shown = show === 'failed' ? failures : all;
  const filter = all.length > 0 && (
    <Segments label={t('Which commands')}>
      <button type="button" aria-pressed={show === 'all'} onClick={() => select({ show: 'all' })}>
        {t('All ({count, number})', { count: all.length })}
      </button>
      <button
        type="button"
        aria-pressed={show === 'failed'}
        onClick={() => select({ show: 'failed' })}
      >
        {t('Failed ({count, number})', { count: failures.length })}
      </button>
    </Segments>
  );
  return (
    <Card
      title={t('Commands')}
      hint={t('What the agent and its subagents ran in a shell.')}
      action={filter}
    >
      {shown.length > 0 ? (
        <EventList key={show} label={t('Commands')} events={shown} />
      ) : (
        <Empty
          icon={SquareTerminal}
          title={all.length > 0 ? t('No command failed') : t('This session ran no command')}
        />
      )}
    </Card>
  );
}

export function CommandsLens(props: TabProps): ReactNode {
  return (
    <Reader {...props}>
      <Commands />
    </Reader>
  );
}
