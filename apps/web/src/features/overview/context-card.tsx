import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { Card } from '../../ui/card';
import { Empty, Loaded } from '../../ui/states';
import { useScope } from '../../view/use-view';
import { ContextSize } from '../context/context-size';

export function ContextCard(): ReactNode {
  const query = useQuery(queries.contextTrend(useScope().filters));
  return (
    <Card
      title={t('Context per session')}
      hint={t(
        'Tokens in a session’s first request and in its largest. Every request pays for its whole context; one session in ten is above the dotted line.',
      )}
    >
      <Loaded query={query} height={300}>
        {(trend) =>
          trend.overall.peak ? (
            <>
              <ContextSize sizes={trend} measure="startup" />
              <ContextSize sizes={trend} measure="peak" />
            </>
          ) : (
            <Empty title={t('No session with a known context started in this period')} />
          )
        }
      </Loaded>
    </Card>
  );
}
