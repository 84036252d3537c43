import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '../ui/button';
import { Empty } from '../ui/states';
import { ViewLink } from '../view/links';
import { NO_FILTERS } from '../view/params';
import { useView } from '../view/use-view';

/** There is history, but none within the period and filters. Offers the ways out. */
export function NoMatches({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  const [view] = useView();
  const filtered = Object.entries(view).some(([name, value]) => name in NO_FILTERS && value);
  const action = (
    <>
      {filtered && (
        <ViewLink change={NO_FILTERS} className={buttonClass('outline')}>
          Clear filters
        </ViewLink>
      )}
      {view.period !== 'all' && (
        <ViewLink change={{ period: 'all' }} className={buttonClass('outline')}>
          Show all time
        </ViewLink>
      )}
    </>
  );
  return (
    <Empty icon={SearchX} title={title} action={action}>
      Nothing was found in this period{filtered && ' with these filters'}. {children}
    </Empty>
  );
}
