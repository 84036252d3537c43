import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { Card } from '../../ui/card';
import { Pager, PastTheEnd } from '../../ui/pager';
import { Empty, Loaded } from '../../ui/states';
import { useView } from '../../view/use-view';
import { AppliedFixItem } from './applied-fix';

export const FIXES_PER_PAGE = 20;

export function AppliedFixes(): ReactNode {
  const [{ page }] = useView();
  const query = useQuery(
    queries.fixes({ limit: FIXES_PER_PAGE, offset: (page - 1) * FIXES_PER_PAGE }),
  );
  return (
    <Card
      title={t('Applied fixes')}
      hint={t(
        'The whole team’s, whatever the period and filters. Anything else that changed in those weeks is in the figure too.',
      )}
      flush
    >
      <Loaded query={query} height={160}>
        {({ fixes, total }) => {
          if (fixes.length === 0 && page > 1) return <PastTheEnd />;
          if (fixes.length === 0) {
            return (
              <Empty icon={FlaskConical} title={t('None yet')}>
                {t('Mark a fix as applied, and its measured effect appears here.')}
              </Empty>
            );
          }
          return (
            <>
              <ul>
                {fixes.map((fix) => (
                  <AppliedFixItem key={fix.id} fix={fix} />
                ))}
              </ul>
              {total > FIXES_PER_PAGE && <Pager size={FIXES_PER_PAGE} total={total} />}
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
