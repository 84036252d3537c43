import { SMALLEST_ANONYMOUS_GROUP } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../api/queries';
import { rich } from '../language/rich';
import { Moment } from '../ui/figures';
import { useView } from '../view/use-view';

/** Tells every member who can see their sessions. */
export function VisibilityNote(): ReactNode {
  const { data } = useQuery(queries.visibility());
  if (!data) return null;
  if (data.openSince === null) {
    return t('Visibility is private: only its owner sees a session, unless they share it.');
  }
  return rich('Visibility is open: the team sees every session begun since {moment}.', {
    moment: <Moment at={data.openSince} />,
  });
}

/** Explains the rows named "other", where there can be any. */
export function FoldingNote(): ReactNode {
  const minimum = useQuery(queries.visibility()).data?.minimumGroupSize;
  const [{ squad }] = useView();
  const size = Math.max(minimum ?? 0, squad === null ? 0 : SMALLEST_ANONYMOUS_GROUP);
  return (
    size > 0 &&
    t('Names that fewer than {size} people share are shown together as “other”.', { size })
  );
}
