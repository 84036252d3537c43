import { t } from '@burnwhy/messages';
import { errorsLens } from '@burnwhy/sessions';
import { CircleCheck } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/states';
import { Reader, type TabProps } from '../replay/reading';
import { EventList } from './event-list';

const HINT = t('Failed calls and API errors. A refusal, or a search without a match, is neither.');

export function ErrorsLens({ id, page }: TabProps): ReactNode {
  const errors = useMemo(() => errorsLens(page.view), [page.view]);
  return (
    <Reader id={id} page={page}>
      <Card title={t('Errors')} hint={HINT}>
        {errors.length > 0 ? (
          <EventList label={t('Errors')} events={errors} />
        ) : (
          <Empty icon={CircleCheck} title={t('No error was recorded')} />
        )}
      </Card>
    </Reader>
  );
}
