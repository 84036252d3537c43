import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { rich } from '../../language/rich';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { Moment } from '../../ui/figures';
import { Form } from '../../ui/form';
import settings from '../settings/settings.module.css';
import { holdingsQuery, useDeleteMyData } from './api';

const formSchema = z.object({
  confirmation: z.string().regex(/^delete$/i, t('type the word delete')),
});

export function DeleteMyData(): ReactNode {
  const deletedAt = useQuery(holdingsQuery).data?.deletedAt;
  return (
    <Card
      title={t('Delete your data')}
      hint={t('Removes all that your devices have sent. It does not come back with a later sync.')}
      action={<Confirmation />}
    >
      <p className={settings.quiet}>
        {rich(
          'Your account stays, and new work is sent as before. To stop that, run <code>burnwhy pause</code> or revoke your devices.',
        )}
      </p>
      <p role="status" className={settings.quiet}>
        {deletedAt &&
          rich('You last deleted your data: {moment}.', { moment: <Moment at={deletedAt} /> })}
      </p>
    </Card>
  );
}

function Confirmation(): ReactNode {
  const deletion = useDeleteMyData();
  return (
    <Dialog
      trigger={<Button variant="danger">{t('Delete my data')}</Button>}
      title={t('Delete all your data?')}
      description={t(
        'Your sessions go for good, and their spend leaves the team’s figures. Reports and spans that were sent elsewhere cannot be recalled.',
      )}
    >
      {(close) => (
        <Form schema={formSchema} onSubmit={() => deletion.mutateAsync().then(close)}>
          {(errors) => (
            <>
              <Field
                name="confirmation"
                label={t('Type delete to confirm')}
                error={errors.confirmation}
              />
              <DialogActions>
                <Button type="submit" variant="danger" disabled={deletion.isPending}>
                  {t('Delete for good')}
                </Button>
              </DialogActions>
            </>
          )}
        </Form>
      )}
    </Dialog>
  );
}
