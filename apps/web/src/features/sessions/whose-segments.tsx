import type { Whose } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { Segments } from '../../ui/segments';
import { ViewLink } from '../../view/links';
import { useView } from '../../view/use-view';

/** Chooses whose sessions a list draws on. `fallback` holds while the address names none. */
export function WhoseSegments({ fallback }: { fallback: Whose }): ReactNode {
  const [view] = useView();
  const isOpen = useQuery(queries.visibility()).data?.mode === 'open';
  const options = [
    ['mine', t('Mine')],
    ['shared', t('Shared with me')],
    ['all', isOpen ? t('Everyone’s') : t('All')],
  ] as const;
  return (
    <Segments label={t('Whose')}>
      {options.map(([whose, label]) => (
        <ViewLink
          key={whose}
          change={{ whose: whose === fallback ? null : whose }}
          aria-current={whose === (view.whose ?? fallback)}
        >
          {label}
        </ViewLink>
      ))}
    </Segments>
  );
}
