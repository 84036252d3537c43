import { errorsLens } from '@burnwhy/sessions';
import { CircleCheck } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/states';
import { Reader, type TabProps } from '../replay/reading';
import { EventList } from './event-list';

const HINT = 'Failed calls and API errors. A refusal, or a search without a match, is neither.';

export function ErrorsLens({ id, page }: TabProps): ReactNode {
  const errors = useMemo(() => errorsLens(page.view), [page.view]);
  return (
    <Reader id={id} page={page}>
      <Card title="Errors" hint={HINT}>
        {errors.length > 0 ? (
          <EventList label="Errors" events={errors} />
        ) : (
          <Empty icon={CircleCheck} title="No error was recorded" />
        )}
      </Card>
    </Reader>
  );
}
