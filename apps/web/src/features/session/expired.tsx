import type { SessionPage } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { formatInstant } from '../../format/times';
import { Notice } from '../../ui/notice';

export function Expired({ page: { expiredUntil, timeZone } }: { page: SessionPage }): ReactNode {
  if (expiredUntil === null) return null;
  return (
    <Notice tone="info">
      {t(
        'The prompts and calls up to {time} have expired. Their requests, costs and red flags are kept.',
        { time: formatInstant(expiredUntil, timeZone) },
      )}
    </Notice>
  );
}
