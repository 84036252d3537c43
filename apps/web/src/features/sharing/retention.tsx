import { type Retention, retentionDaysSchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { Loaded } from '../../ui/states';
import { retentionQuery, useSetRetention } from './api';
import { KeptTable } from './kept-table';

const daysField = z.coerce.number().pipe(retentionDaysSchema).nullable().default(null);
const formSchema = z.object({ textDays: daysField, recordDays: daysField });

export function RetentionCard(): ReactNode {
  const query = useQuery(retentionQuery);
  return (
    <Card
      title={t('Retention')}
      hint={t('Expiry never changes what was spent, or its causes.')}
      action={query.data && <Change retention={query.data} />}
      flush
    >
      <Loaded query={query} height={200}>
        {(retention) => <KeptTable retention={retention} />}
      </Loaded>
    </Card>
  );
}

function Change({ retention }: { retention: Retention }): ReactNode {
  const set = useSetRetention();
  return (
    <Dialog
      trigger={<Button>{t('Change retention')}</Button>}
      title={t('Change the retention')}
      description={t(
        'What is older starts to be removed at once, for good. A blank field keeps for ever.',
      )}
    >
      {(close) => (
        <Form schema={formSchema} onSubmit={(next) => set.mutateAsync(next).then(close)}>
          {(errors) => (
            <>
              <Field
                name="textDays"
                label={t('Days to keep text')}
                inputMode="numeric"
                placeholder={t('For ever')}
                hint={t('From when it was written. It also goes when its records do.')}
                defaultValue={retention.textDays ?? ''}
                error={errors.textDays}
              />
              <Field
                name="recordDays"
                label={t('Days to keep records')}
                inputMode="numeric"
                placeholder={t('For ever')}
                hint={t(
                  'From a session’s last activity. New rules no longer apply to it after that.',
                )}
                defaultValue={retention.recordDays ?? ''}
                error={errors.recordDays}
              />
              <DialogActions>
                <Button type="submit" variant="primary" disabled={set.isPending}>
                  {t('Save retention')}
                </Button>
              </DialogActions>
            </>
          )}
        </Form>
      )}
    </Dialog>
  );
}
