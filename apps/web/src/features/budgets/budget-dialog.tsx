import { type Budget, budgetLabel, DEFAULT_THRESHOLDS } from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { queries } from '../../api/queries';
import { Button } from '../../ui/button';
import { Choices } from '../../ui/choices';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Field, FieldRow } from '../../ui/field';
import { Form } from '../../ui/form';
import type { FieldErrors } from '../../ui/form-values';
import { useSaveBudget } from './api';
import { budgetFormSchema } from './budget-form';

const SCOPES = {
  team: { label: t('The team') },
  squad: { label: t('A squad') },
  repo: { label: t('A repository') },
};

const BASES = {
  list: { label: t('List price'), hint: t('All work, whoever pays for it') },
  cash: { label: t('Cash'), hint: t('Work paid per token, and seat fees') },
};

export function BudgetDialog({
  trigger,
  budget,
}: {
  trigger: ReactNode;
  budget?: Budget;
}): ReactNode {
  const save = useSaveBudget(budget?.id);
  return (
    <Dialog
      trigger={trigger}
      title={
        budget ? t('Edit the budget of {name}', { name: budgetLabel(budget) }) : t('Add a budget')
      }
      description={t(
        'It starts anew with each calendar month. It warns, and never stops anyone’s work.',
      )}
    >
      {(close) => (
        <Form schema={budgetFormSchema} onSubmit={(next) => save.mutateAsync(next).then(close)}>
          {(errors) => (
            <>
              {!budget && <ScopeFields errors={errors} />}
              <FieldRow>
                <Field
                  name="usd"
                  label={t('Dollars a month')}
                  inputMode="decimal"
                  defaultValue={budget?.usd}
                  error={errors.usd}
                />
                <Field
                  name="thresholds"
                  label={t('Alert at (%)')}
                  hint={t('Leave it empty for no alerts.')}
                  defaultValue={(budget?.thresholds ?? DEFAULT_THRESHOLDS).join(', ')}
                  error={errors.thresholds}
                />
              </FieldRow>
              <Choices
                label={tAs('verb', 'Counts')}
                name="counts"
                options={BASES}
                defaultValue={budget?.counts ?? 'list'}
              />
              <DialogActions>
                <Button type="submit" variant="primary" disabled={save.isPending}>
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

function ScopeFields({ errors }: { errors: FieldErrors }): ReactNode {
  const [scope, setScope] = useState<keyof typeof SCOPES>('team');
  const squads = useQuery(queries.squads()).data?.squads ?? [];
  const repos = useQuery(queries.breakdown({ by: 'repo' })).data?.rows ?? [];
  return (
    <>
      <Choices<keyof typeof SCOPES>
        label={t('For')}
        name="scope"
        options={SCOPES}
        defaultValue="team"
        onChange={setScope}
      />
      {scope === 'squad' && (
        <Field
          name="squad"
          label={t('Squad')}
          suggestions={squads.map(({ name }) => name)}
          error={errors.squad}
        />
      )}
      {scope === 'repo' && (
        <Field
          name="repo"
          label={t('Repository')}
          suggestions={repos.map(({ name }) => name).filter((name) => name.includes('/'))}
          error={errors.repo}
        />
      )}
    </>
  );
}
