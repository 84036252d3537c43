import { sumOf } from '@burnwhy/contract';
import { locale, t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '../api/queries';
import { useTeam } from '../api/team';
import { SECTIONS } from '../features/settings/sections';
import { modelLabel } from '../identity/names';
import { PageLink } from '../view/links';
import { useScope } from '../view/use-view';
import styles from './unpriced-notice.module.css';

/** The last line of a panel of totals, when they leave something out. */
export function UnpricedNotice(): ReactNode {
  const { role } = useTeam().viewer;
  const { data } = useQuery(queries.breakdown({ ...useScope().filters, by: 'model' }));
  const models = data?.rows.filter((row) => row.unpricedRequests > 0) ?? [];
  if (models.length === 0) return null;

  const requests = sumOf(models, (row) => row.unpricedRequests);
  const names =
    models.length > 2
      ? t('{count, number} models', { count: models.length })
      : new Intl.ListFormat(locale()).format(models.map(({ name }) => modelLabel(name)));
  return (
    <p role="note" className={styles.notice}>
      <TriangleAlert size={13} />
      {t(
        'No price is known for {names}, so spend leaves out {requests, plural, one {# request} other {# requests}}.',
        { names, requests },
      )}{' '}
      <PageLink path={SECTIONS.prices.path} hash="#prices">
        {role === 'admin' ? t('Set a price') : t('An admin can set a price')}
      </PageLink>
    </p>
  );
}
