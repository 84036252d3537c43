import {
  type Meter,
  ownBudgetSchema,
  PLAN_PERIOD_TITLES,
  type PlanPeriod,
} from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';
import { agentName } from '@burnwhy/normalize/dialects';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { Button } from '../../ui/button';
import { Choices } from '../../ui/choices';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { useChangeBudget } from './api';

const UNITS = {
  usd: { label: t('Dollars'), hint: t('At list or team prices') },
  tokens: { label: t('Tokens'), hint: t('Input, cache writes and output') },
};

const formSchema = z.object({
  unit: ownBudgetSchema.shape.unit,
  amount: z.coerce.number().pipe(ownBudgetSchema.shape.amount).optional(),
});

interface OwnBudgetDialogProps extends Pick<Meter, 'budget'> {
  agent: string;
  period: PlanPeriod;
}

export function OwnBudgetDialog({ agent, period, budget }: OwnBudgetDialogProps): ReactNode {
  const change = useChangeBudget();
  const subject = t('{agent}, {period}', {
    agent: agentName(agent),
    period: PLAN_PERIOD_TITLES[period].toLowerCase(),
  });
  const verb = budget ? t('Edit budget') : t('Set a budget');
  return (
    <Dialog
      trigger={
        <Button variant="quiet" aria-label={`${verb}: ${subject}`}>
          {verb}
        </Button>
      }
      title={t('Your budget: {subject}', { subject })}
      description={t('Only you see it. It warns from 80%, and never stops your work.')}
    >
      {(close) => (
        <Form
          schema={formSchema}
          onSubmit={({ unit, amount = null }) =>
            change.mutateAsync({ agent, period, unit, amount }).then(close)
          }
        >
          {(errors) => (
            <>
              <Field
                name="amount"
                label={t('Amount')}
                hint={t('Leave it empty for no budget.')}
                inputMode="decimal"
                defaultValue={budget?.amount}
                error={errors.amount}
              />
              <Choices
                label={tAs('unit', 'In')}
                name="unit"
                options={UNITS}
                defaultValue={budget?.unit ?? 'usd'}
              />
              <DialogActions>
                <Button type="submit" variant="primary" disabled={change.isPending}>
                  {t('Save budget')}
                </Button>
              </DialogActions>
            </>
          )}
        </Form>
      )}
    </Dialog>
  );
}
