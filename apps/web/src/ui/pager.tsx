import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount } from '../format/numbers';
import { ViewLink } from '../view/links';
import { useView } from '../view/use-view';
import { Button, buttonClass } from './button';
import styles from './pager.module.css';
import { Empty } from './states';

interface PagerProps {
  size: number;
  total: number;
  /** There may be more than `total`. */
  partial?: boolean;
}

export function Pager({ size, total, partial }: PagerProps): ReactNode {
  const [{ page }, changeView] = useView();
  const last = Math.min(page * size, total);
  return (
    <nav className={styles.pager} aria-label="Pages of the list">
      <p aria-live="polite">
        {formatCount((page - 1) * size + 1)}–{formatCount(last)} of {formatCount(total)}
        {partial && ' or more'}
      </p>
      <Button disabled={page === 1} onClick={() => changeView({ page: page - 1 })}>
        <ChevronLeft size={14} /> Previous
      </Button>
      <Button disabled={last === total && !partial} onClick={() => changeView({ page: page + 1 })}>
        Next <ChevronRight size={14} />
      </Button>
    </nav>
  );
}

/** For an address whose page is beyond the list's last. */
export function PastTheEnd(): ReactNode {
  const back = (
    <ViewLink change={{ page: 1 }} className={buttonClass('outline')}>
      Go to the first page
    </ViewLink>
  );
  return <Empty title="The list ends before this page" action={back} />;
}
