import type { FindingsTotals } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { UseQueryResult } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasStatus } from '../../api/client';
import { isLocalViewer } from '../../api/local-viewer';
import { formatUsd } from '../../format/numbers';
import { Button } from '../../ui/button';
import { Card, Panel } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { Pager, PastTheEnd } from '../../ui/pager';
import { Empty, Loaded } from '../../ui/states';
import { SESSIONS_PER_PAGE, useQuestion } from './use-question';

interface FindingsProps<Result> {
  query: UseQueryResult<Result>;
  /** One `Found` for each session. */
  children: (result: Result) => ReactNode[];
}

function titleOf({ count, total, partial }: FindingsTotals): string {
  const cost = formatUsd(total.usd);
  return partial
    ? t('The latest {count, plural, one {# session} other {# sessions}}, {cost}', { count, cost })
    : t('{count, plural, one {# session} other {# sessions}}, {cost}', { count, cost });
}

export function Findings<Result extends FindingsTotals>(props: FindingsProps<Result>): ReactNode {
  const { query, children } = props;
  const [question, ask] = useQuestion();
  const { data, error } = query;
  if (error && hasStatus(error, 400)) return <Notice tone="error">{error.message}</Notice>;
  if (data?.count === 0) {
    const asksForPath = question.of === 'file' || /\bpath:/i.test(question.q);
    return (
      <Panel>
        <Empty
          icon={SearchX}
          title={question.q === '' ? t('No sessions yet') : t('Nothing matches')}
        >
          {asksForPath &&
            !isLocalViewer() &&
            t(
              'The server knows a file only by its path within a repository, and only if the laptop had a checkout when it was sent.',
            )}
        </Empty>
      </Panel>
    );
  }
  const widen = <Button onClick={() => ask({ in: null })}>{t('Look in all sessions')}</Button>;
  return (
    <Card
      flush
      title={data ? titleOf(data) : t('Searching')}
      hint={t(
        'The most recent first. Cost is that of the whole sessions, estimated at list or team prices.',
      )}
      action={question.in !== null && widen}
    >
      <Loaded query={query} height={420}>
        {(result) => {
          const sessions = children(result);
          if (sessions.length === 0) return <PastTheEnd />;
          return (
            <>
              <ul>{sessions}</ul>
              {(result.partial || result.count > SESSIONS_PER_PAGE) && (
                <Pager size={SESSIONS_PER_PAGE} total={result.count} partial={result.partial} />
              )}
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
