import { newSeatPlanSchema, type SeatPlan } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { agentName, DIALECTS } from '@burnwhy/normalize/dialects';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { useTeam } from '../../api/team';
import { Button } from '../../ui/button';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Field, FieldRow } from '../../ui/field';
import { Form } from '../../ui/form';
import { PeopleField, peopleFieldSchema } from '../visibility/people-field';
import { useSaveSeatPlan } from './api';

const { name, since, monthlyUsd } = newSeatPlanSchema.shape;

const formSchema = z.object({
  name,
  since,
  holders: peopleFieldSchema,
  monthlyUsd: z.coerce.number().pipe(monthlyUsd),
  agent: z
    .string()
    .transform(
      (given) => DIALECTS.find((dialect) => [dialect.name, dialect.id].includes(given))?.id,
    )
    .pipe(z.custom<string>(Boolean, t('must be an agent from the list'))),
});

export function SeatPlanDialog({
  trigger,
  plan,
}: {
  trigger: ReactNode;
  plan?: SeatPlan;
}): ReactNode {
  const description = plan
    ? t('A change of holders counts from tomorrow, and a new fee for all of the plan’s days.')
    : t(
        'Choose everyone who has had a seat since that day. Anyone added later counts from the next day.',
      );
  return (
    <Dialog
      trigger={trigger}
      title={plan ? t('Edit a plan') : t('Add a plan')}
      description={description}
    >
      {(close) => <PlanForm plan={plan} onSaved={close} />}
    </Dialog>
  );
}

function PlanForm({ plan, onSaved }: { plan?: SeatPlan; onSaved: () => void }): ReactNode {
  const { today, history } = useTeam().status;
  const save = useSaveSeatPlan(plan?.id);
  const isFixed = plan !== undefined;
  return (
    <Form schema={formSchema} onSubmit={(next) => save.mutateAsync(next).then(onSaved)}>
      {(errors) => (
        <>
          <FieldRow>
            <Field name="name" label={t('Name')} defaultValue={plan?.name} error={errors.name} />
            <Field
              name="monthlyUsd"
              label={t('Dollars a seat a month')}
              inputMode="decimal"
              defaultValue={plan?.monthlyUsd}
              error={errors.monthlyUsd}
            />
          </FieldRow>
          <FieldRow>
            <Field
              name="agent"
              label={t('Agent')}
              readOnly={isFixed}
              defaultValue={plan && agentName(plan.agent)}
              suggestions={DIALECTS.map((dialect) => dialect.name)}
              error={errors.agent}
            />
            <Field
              name="since"
              label={t('Since')}
              type="date"
              readOnly={isFixed}
              defaultValue={plan?.since ?? history?.from ?? today}
              error={errors.since}
            />
          </FieldRow>
          <PeopleField
            name="holders"
            label={t('Holders')}
            defaultValue={plan?.holders.map(({ id }) => id)}
          />
          <DialogActions>
            <Button type="submit" variant="primary" disabled={save.isPending}>
              {t('Save plan')}
            </Button>
          </DialogActions>
        </>
      )}
    </Form>
  );
}
