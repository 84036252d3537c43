import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { PAGES } from '../../frame/pages';
import { buttonClass } from '../../ui/button';
import { Card } from '../../ui/card';
import { Empty, Loaded } from '../../ui/states';
import { PageLink } from '../../view/links';
import { useScope } from '../../view/use-view';
import { FlagRows } from './flag-rows';

export function OwnFlags(): ReactNode {
  const query = useQuery(
    queries.flags({ ...useScope().filters, whose: 'mine', limit: 3, offset: 0 }),
  );
  const all = (
    <PageLink path={PAGES.flags.path} className={buttonClass('text')}>
      {t('Show all')}
    </PageLink>
  );
  return (
    <Card
      title={t('Your costliest red flags')}
      hint={t('From your own sessions.')}
      action={all}
      flush
    >
      <Loaded query={query} height={320}>
        {({ flags }) =>
          flags.length === 0 ? (
            <Empty icon={CircleCheck} title={t('Nothing to fix')}>
              {t('None of your sessions raised a red flag in this period.')}
            </Empty>
          ) : (
            <FlagRows flags={flags} />
          )
        }
      </Loaded>
    </Card>
  );
}
