import { type Area, newAreaSchema, repoLabel } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { Button } from '../../ui/button';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { LinesField } from '../../ui/lines-field';
import { SelectField } from '../../ui/select';
import { useSaveArea, weeklyQueries } from './api';

/** A fault in any line is shown at the field. */
const linesSchema = z.string().transform((text, context) => {
  const lines = text.split('\n').map((line) => line.trim());
  const parsed = newAreaSchema.shape.patterns.safeParse(lines.filter(Boolean));
  for (const { message } of parsed.error?.issues ?? []) context.addIssue(message);
  return parsed.data ?? z.NEVER;
});

const formSchema = newAreaSchema.extend({ patterns: linesSchema });

export function AreaDialog({ trigger, area }: { trigger: ReactNode; area?: Area }): ReactNode {
  const save = useSaveArea(area?.id);
  const known = useQuery(weeklyQueries.repos()).data?.repos.map(({ name }) => name) ?? [];
  const repos = area ? [area.repo] : known;
  return (
    <Dialog
      trigger={trigger}
      title={area ? t('Change an area') : t('Add an area')}
      description={t('A session counts in the area where it edited most.')}
    >
      {(close) => (
        <Form schema={formSchema} onSubmit={(values) => save.mutateAsync(values).then(close)}>
          {(errors) => (
            <>
              <SelectField
                name="repo"
                label={t('Repository')}
                options={repos.map((repo) => ({ value: repo, label: repoLabel(repo) }))}
                error={errors.repo}
              />
              <Field name="name" label={t('Name')} defaultValue={area?.name} error={errors.name} />
              <LinesField
                name="patterns"
                label={t('Paths')}
                placeholder={'apps/checkout\nlibs/payments-*'}
                hint={t(
                  'One on each line, from the repository’s root. Where several match, the longest wins.',
                )}
                defaultValue={area?.patterns.join('\n')}
                error={errors.patterns}
              />
              <DialogActions>
                <Button type="submit" variant="primary" disabled={save.isPending}>
                  {t('Save area')}
                </Button>
              </DialogActions>
            </>
          )}
        </Form>
      )}
    </Dialog>
  );
}
