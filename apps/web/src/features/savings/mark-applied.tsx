import { daySchema, type Saving } from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { useMarkFix } from '../../api/mutations';
import { useTeam } from '../../api/team';
import { repoLabel } from '../../identity/names';
import { Button } from '../../ui/button';
import { Choices } from '../../ui/choices';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { useScope } from '../../view/use-view';

export function MarkApplied({ saving }: { saving: Saving }): ReactNode {
  const { today } = useTeam().status;
  const mark = useMarkFix();
  const { kind, name } = saving;
  const repo = useScope().filters.repo ?? saving.repo;
  const schema = z
    .object({
      appliedOn: daySchema.refine((day) => day <= today, t('must not be after today')),
      where: z.enum(['repo', 'everywhere']).default('repo'),
    })
    .transform(({ appliedOn, where }) => ({
      kind,
      name,
      appliedOn,
      repo: where === 'repo' ? repo : null,
    }));
  const trigger = (
    <Button variant="primary">
      <Check size={14} />
      {t('Mark as applied')}
    </Button>
  );
  return (
    <Dialog
      trigger={trigger}
      title={t('Mark as applied')}
      description={t(
        'Burnwhy then compares the cost per request in the two weeks before and after that day. The whole team sees the result.',
      )}
    >
      {(close) => (
        <Form schema={schema} onSubmit={(fix) => mark.mutateAsync(fix).then(close)}>
          {(errors) => (
            <>
              <Field
                name="appliedOn"
                type="date"
                label={t('Applied on')}
                defaultValue={today}
                max={today}
                error={errors.appliedOn}
              />
              {/* Instructions belong to one repository, which leaves nothing to choose. */}
              {repo !== null && kind !== 'instructions' && (
                <Choices
                  label={tAs('applied', 'Where')}
                  name="where"
                  options={{
                    repo: { label: repoLabel(repo) },
                    everywhere: { label: t('Everywhere') },
                  }}
                  defaultValue="repo"
                />
              )}
              <DialogActions>
                <Button type="submit" variant="primary" disabled={mark.isPending}>
                  {t('Start measuring')}
                </Button>
              </DialogActions>
            </>
          )}
        </Form>
      )}
    </Dialog>
  );
}
