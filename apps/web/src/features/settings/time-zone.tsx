import { teamSettingsSchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { useEditSettings } from '../../api/mutations';
import { useTeam } from '../../api/team';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';

const formSchema = teamSettingsSchema.pick({ timeZone: true });

export function TimeZone(): ReactNode {
  const { timeZone } = useTeam().status;
  const edit = useEditSettings();
  return (
    <Card
      title={t('Time zone')}
      hint={t('Where the team’s days begin and end. A change applies to all history.')}
    >
      <Form
        schema={formSchema}
        onSubmit={(zone) => edit.mutateAsync((settings) => ({ ...settings, ...zone }))}
      >
        {(errors) => (
          <Field
            name="timeZone"
            label={t('Team time zone')}
            defaultValue={timeZone}
            suggestions={Intl.supportedValuesOf('timeZone')}
            hint={edit.isSuccess ? t('Saved.') : undefined}
            error={errors.timeZone}
            onChange={() => edit.reset()}
            action={
              <Button type="submit" disabled={edit.isPending}>
                {t('Save')}
              </Button>
            }
          />
        )}
      </Form>
    </Card>
  );
}
