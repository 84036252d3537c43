import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount } from '../format/numbers';
import { useView } from '../view/use-view';
import { Button } from './button';
import styles from './pager.module.css';

export function Pager({ size, total }: { size: number; total: number }): ReactNode {
  const [{ page }, changeView] = useView();
  const last = Math.min(page * size, total);
  return (
    <nav className={styles.pager} aria-label="Pages of the list">
      <p aria-live="polite">
        {formatCount((page - 1) * size + 1)}–{formatCount(last)} of {formatCount(total)}
      </p>
      <Button disabled={page === 1} onClick={() => changeView({ page: page - 1 })}>
        <ChevronLeft size={14} /> Previous
      </Button>
      <Button disabled={last === total} onClick={() => changeView({ page: page + 1 })}>
        Next <ChevronRight size={14} />
      </Button>
    </nav>
  );
}
