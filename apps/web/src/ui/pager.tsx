import { t } from '@burnwhy/messages';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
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
  const first = (page - 1) * size + 1;
  const last = Math.min(page * size, total);
  function turnTo(next: number, { currentTarget }: MouseEvent): void {
    changeView({ page: next });
    const list = currentTarget.closest('section');
    if (list && list.getBoundingClientRect().top < 0) list.scrollIntoView();
  }

  return (
    <nav className={styles.pager} aria-label={t('Pages of the list')}>
      <p aria-live="polite">
        {partial
          ? t('{first, number}–{last, number} of {total, number} or more', { first, last, total })
          : t('{first, number}–{last, number} of {total, number}', { first, last, total })}
      </p>
      <Button disabled={page === 1} onClick={(event) => turnTo(page - 1, event)}>
        <ChevronLeft size={14} /> {t('Previous')}
      </Button>
      <Button disabled={last === total && !partial} onClick={(event) => turnTo(page + 1, event)}>
        {t('Next')} <ChevronRight size={14} />
      </Button>
    </nav>
  );
}

/** For an address whose page is beyond the list's last. */
export function PastTheEnd(): ReactNode {
  const back = (
    <ViewLink change={{ page: 1 }} className={buttonClass('outline')}>
      {t('Go to the first page')}
    </ViewLink>
  );
  return <Empty title={t('The list ends before this page')} action={back} />;
}
