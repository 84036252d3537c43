import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Notice } from '../../ui/notice';
import { PageLink } from '../../view/links';
import { SECTIONS } from '../settings/sections';
import { channelQueries } from './api';

/** For admins: says so when something has not reached its recipient. */
export function FailingDeliveries(): ReactNode {
  const { data } = useQuery(channelQueries.deliveries({ limit: 1, offset: 0 }));
  if (!data?.failing) return null;
  return (
    <Notice tone="caution">
      {t('{count, plural, one {# message has} other {# messages have}} not been delivered.', {
        count: data.failing,
      })}{' '}
      <PageLink path={SECTIONS.channels.path}>{t('See why, and retry')}</PageLink>
    </Notice>
  );
}
