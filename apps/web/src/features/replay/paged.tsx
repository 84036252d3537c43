import { t } from '@burnwhy/messages';
import { ChevronsDown, ChevronsUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Loading } from '../../ui/states';
import { type TextRef, type Texts, useTexts } from '../session/use-texts';
import styles from './paged.module.css';
import { useReading } from './reading';

/** Enough of a text for its row. The rest is fetched when somebody asks for it. */
export const PREVIEW_CHARS = 1500;

const ROW_PX = 36;

interface PageProps<Item> {
  items: readonly Item[];
  /** The texts that an item's row shows. */
  refsOf: (item: Item) => TextRef[];
  maxChars?: number;
  /** One `li`, with a key. */
  children: (item: Item, texts: Texts) => ReactNode;
}

interface PagedProps<Item> extends PageProps<Item> {
  label: string;
  pageSize?: number;
  /** It is always among those shown. */
  target?: Item | null;
}

/** Rows come with their texts, so that nothing moves once it is on screen. */
function Page<Item>({ items, refsOf, maxChars, children }: PageProps<Item>): ReactNode {
  const refs = items.flatMap(refsOf);
  const texts = useTexts(useReading().id, refs, maxChars);
  // A running session adds rows to the last page, whose earlier texts stand in meanwhile.
  const [loaded, setLoaded] = useState<{ keys: string; texts: Texts } | null>(null);
  const keys = refs.map(({ key }) => key).join();
  if (!texts.isLoading && loaded?.keys !== keys) setLoaded({ keys, texts });
  const shown = texts.isLoading ? loaded?.texts : texts;

  if (!shown) {
    return (
      <li>
        <Loading height={items.length * ROW_PX} />
      </li>
    );
  }
  return (
    <>
      {texts.error && (
        <li className={styles.aside}>
          <Notice tone="error">
            {t('The text could not be loaded. {reason}', { reason: texts.error.message })}
          </Notice>
        </li>
      )}
      {items.map((item) => children(item, shown))}
    </>
  );
}

/** A list of any length, of which only the pages that were asked for are built and fetched. */
export function Paged<Item>(props: PagedProps<Item>): ReactNode {
  const { label, items, pageSize = 50, target, ...page } = props;
  const targetPage = target ? Math.floor(items.indexOf(target) / pageSize) : null;
  const [{ first, last }, setRange] = useState({ first: targetPage ?? 0, last: targetPage ?? 0 });
  if (targetPage !== null && (targetPage < first || targetPage > last)) {
    setRange({ first: targetPage, last: targetPage });
  }

  const numbers = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const later = items.length - (last + 1) * pageSize;
  return (
    <ol aria-label={label} className={styles.list}>
      {first > 0 && (
        <li className={styles.aside}>
          <Button onClick={() => setRange({ first: first - 1, last })}>
            <ChevronsUp size={14} />{' '}
            {t('Show earlier ({count, number})', { count: first * pageSize })}
          </Button>
        </li>
      )}
      {numbers.map((number) => (
        <Page
          key={number}
          {...page}
          items={items.slice(number * pageSize, (number + 1) * pageSize)}
        />
      ))}
      {later > 0 && (
        <li className={styles.aside}>
          <Button onClick={() => setRange({ first, last: last + 1 })}>
            <ChevronsDown size={14} /> {t('Show later ({count, number})', { count: later })}
          </Button>
        </li>
      )}
    </ol>
  );
}
