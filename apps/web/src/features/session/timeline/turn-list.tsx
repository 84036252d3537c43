import type { Turn } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { Segments } from '../../../ui/segments';
import { Empty } from '../../../ui/states';
import { usePlace } from '../use-place';
import { useTexts } from '../use-texts';
import styles from './turn-list.module.css';
import { leadEventOf, TurnRow } from './turn-row';
import type { TimelineState } from './use-timeline';

const PAGE_SIZE = 10;
const LINE_CHARS = 400;

function dearestFirst(turns: readonly Turn[]): Turn[] {
  return turns.toSorted((left, right) => (right.usd ?? 0) - (left.usd ?? 0));
}

/** The page with the selected turn, until the person turns to another. */
function useListPage(turns: Turn[], selected: Turn | null): [number, (page: number) => void] {
  const [chosen, setChosen] = useState({ page: 0, at: -1 });
  const at = selected ? turns.indexOf(selected) : -1;
  if (at !== chosen.at) setChosen({ page: at < 0 ? chosen.page : Math.floor(at / PAGE_SIZE), at });
  const last = Math.max(0, Math.ceil(turns.length / PAGE_SIZE) - 1);
  return [Math.min(chosen.page, last), (page) => setChosen({ page, at })];
}

/** The timeline as a table. */
export function TurnList({ state }: { state: TimelineState }): ReactNode {
  const { id, shown, selected, filter } = state;
  const [{ order }, move] = usePlace();
  const byCost = order === 'cost';
  const turns = useMemo(() => (byCost ? dearestFirst(shown) : shown), [shown, byCost]);
  const [page, turnTo] = useListPage(turns, selected);
  const first = page * PAGE_SIZE;
  const rows = turns.slice(first, first + PAGE_SIZE);
  const texts = useTexts(
    id,
    rows.flatMap((turn) => leadEventOf(turn) ?? []),
    LINE_CHARS,
  );

  function orderBy(next: string | null): void {
    move({ order: next });
    turnTo(0);
  }

  const orders = (
    <Segments label={t('Order')}>
      <button type="button" aria-pressed={!byCost} onClick={() => orderBy(null)}>
        {t('In order')}
      </button>
      <button type="button" aria-pressed={byCost} onClick={() => orderBy('cost')}>
        {t('Dearest')}
      </button>
    </Segments>
  );
  return (
    <Card
      title={t('Turns')}
      hint={filter && t('Filtered by: {filter}', { filter: filter.label })}
      action={orders}
      flush
    >
      {rows.length === 0 ? (
        <Empty title={t('No turn of this thread matches')} />
      ) : (
        <table aria-label={t('Turns')} className={styles.table}>
          <thead>
            <tr>
              {[t('Turn'), t('What happened'), t('Context'), t('Cost')].map((header) => (
                <th key={header} scope="col">
                  {header}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((turn) => (
              <TurnRow key={turn.number} turn={turn} texts={texts} state={state} />
            ))}
          </tbody>
        </table>
      )}
      {turns.length > PAGE_SIZE && <Pages page={page} total={turns.length} turnTo={turnTo} />}
    </Card>
  );
}

function Pages(props: { page: number; total: number; turnTo: (page: number) => void }): ReactNode {
  const { page, total, turnTo } = props;
  const last = Math.min(total, (page + 1) * PAGE_SIZE);
  return (
    <div className={styles.pages}>
      {t('{first, number}–{last, number} of {total, number}', {
        first: page * PAGE_SIZE + 1,
        last,
        total,
      })}
      <Button
        variant="icon"
        aria-label={t('Previous page')}
        disabled={page === 0}
        onClick={() => turnTo(page - 1)}
      >
        <ChevronLeft size={15} />
      </Button>
      <Button
        variant="icon"
        aria-label={t('Next page')}
        disabled={last === total}
        onClick={() => turnTo(page + 1)}
      >
        <ChevronRight size={15} />
      </Button>
    </div>
  );
}
