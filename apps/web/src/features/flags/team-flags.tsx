import { FLAG_KINDS } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { changeOf } from '../../format/metrics';
import { PAGES } from '../../frame/pages';
import { ROW_STOP } from '../../keyboard/rows';
import { BarList, BarRow } from '../../ui/bar-list';
import { buttonClass } from '../../ui/button';
import { Card } from '../../ui/card';
import { Delta } from '../../ui/figures';
import { Empty, Loaded } from '../../ui/states';
import { PageLink } from '../../view/links';
import { useScope } from '../../view/use-view';
import { FlagCost } from './flag-cost';
import { FlagIcon } from './flag-icon';
import { flagsInSessions } from './flag-wording';

const DEAREST = 3;

export function TeamFlags(): ReactNode {
  const { filters, comparable } = useScope();
  const query = useQuery({
    ...queries.flagSummary(filters),
    select: ({ kinds }) => kinds.filter(({ count }) => count > 0).slice(0, DEAREST),
  });
  const all = (
    <PageLink path={PAGES.flags.path} className={buttonClass('text')}>
      {t('Show all')}
    </PageLink>
  );
  return (
    <Card title={t('Red flags')} hint={t('The team’s dearest kinds.')} action={all} flush>
      <Loaded query={query} height={164}>
        {(kinds) =>
          kinds.length === 0 ? (
            <Empty title={t('No red flags in this period')} />
          ) : (
            <BarList>
              {kinds.map(({ kind, count, previousCount, sessions, usd }) => (
                <PageLink
                  key={kind}
                  {...ROW_STOP}
                  path={PAGES.sessions.path}
                  change={{ flag: kind, sort: 'part' }}
                  title={t('{meaning}. Opens the sessions with one that you can see.', {
                    meaning: FLAG_KINDS[kind].meaning,
                  })}
                >
                  <BarRow
                    mark={<FlagIcon kind={kind} />}
                    label={FLAG_KINDS[kind].title}
                    detail={
                      <>
                        {flagsInSessions(count, sessions)}
                        {comparable && (
                          <Delta change={changeOf(count, previousCount)} good="down" />
                        )}
                      </>
                    }
                    value={<FlagCost usd={usd} />}
                  />
                </PageLink>
              ))}
            </BarList>
          )
        }
      </Loaded>
    </Card>
  );
}
