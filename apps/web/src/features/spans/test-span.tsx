import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { rich } from '../../language/rich';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { useSendTestSpan } from './api';
import styles from './spans.module.css';

export function TestSpanCard(): ReactNode {
  const test = useSendTestSpan();
  const error = test.error?.message ?? test.data?.error;
  return (
    <Card
      title={t('Test the connection')}
      hint={t(
        'Sends one span with no usage. If it arrives, whatever is waiting is tried again at once.',
      )}
    >
      <div className={styles.stack}>
        <div>
          <Button disabled={test.isPending} onClick={() => test.mutate()}>
            {test.isPending ? t('Sending…') : t('Send a test span')}
          </Button>
        </div>
        {error && <Notice tone="error">{error}</Notice>}
        <p role="status" className={styles.outcome}>
          {test.data?.error === null &&
            rich('The receiver accepted it. Look for the trace <code>{id}</code>.', {
              id: test.data.traceId,
            })}
        </p>
      </div>
    </Card>
  );
}
