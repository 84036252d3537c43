import { t } from '@burnwhy/messages';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '../ui/button';
import { Empty } from '../ui/states';
import { ViewLink } from '../view/links';
import { NO_FILTERS, type View } from '../view/params';
import { useView } from '../view/use-view';

function isFiltered(view: View): boolean {
  return Object.entries(view).some(([name, value]) => name in NO_FILTERS && value);
}

/** The ways out of a view that is too narrow. */
export function Widen(): ReactNode {
  const [view] = useView();
  return (
    <>
      {isFiltered(view) && (
        <ViewLink change={NO_FILTERS} className={buttonClass('outline')}>
          {t('Clear filters')}
        </ViewLink>
      )}
      {view.period !== 'all' && (
        <ViewLink change={{ period: 'all' }} className={buttonClass('outline')}>
          {t('Show all time')}
        </ViewLink>
      )}
    </>
  );
}

/** There is history, but none within the period and filters. */
export function NoMatches({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  const [view] = useView();
  return (
    <Empty icon={SearchX} title={title} action={<Widen />}>
      {isFiltered(view)
        ? t('Nothing was found in this period with these filters.')
        : t('Nothing was found in this period.')}{' '}
      {children}
    </Empty>
  );
}
