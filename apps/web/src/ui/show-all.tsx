import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { ViewLink } from '../view/links';
import type { View } from '../view/params';
import { useView } from '../view/use-view';
import { buttonClass } from './button';

interface Shortened {
  /** How many rows to show. */
  limit: number;
  /** The link that shows the rest, or hides them again. */
  toggle: ReactNode;
}

/** Keeps a list of `count` rows to its first `few`, unless the address expands it. */
export function useShowAll(
  list: NonNullable<View['expand']>,
  count: number,
  few: number,
): Shortened {
  const expanded = useView()[0].expand === list;
  const toggle = count > few && (
    <ViewLink change={{ expand: expanded ? null : list }} className={buttonClass('text')}>
      {expanded ? t('Show fewer') : t('Show all {count, number}', { count })}
    </ViewLink>
  );
  return { limit: expanded ? count : few, toggle };
}
