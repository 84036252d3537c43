import { MAX_NAME_LENGTH, type TeamSharing, teamSharingSchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Choices } from '../../ui/choices';
import { Form } from '../../ui/form';
import { LinesField } from '../../ui/lines-field';
import { Loaded } from '../../ui/states';
import { sharingQuery, useEditSharing } from './api';
import styles from './sharing.module.css';

const LEVELS: Record<TeamSharing['maxLevel'], { label: string; hint: string }> = {
  metadata: { label: t('Metadata'), hint: t('No prompt, reply or result is taken in') },
  text: { label: t('Text'), hint: t('A person may choose to send redacted text') },
};

const formSchema = teamSharingSchema.pick({ maxLevel: true }).extend({
  repos: z
    .string()
    .default('')
    .transform((lines) => [...new Set(lines.split('\n').flatMap((line) => line.trim() || []))])
    .refine(
      (repos) => repos.every(({ length }) => length <= MAX_NAME_LENGTH),
      t('a line may have at most {limit} characters', { limit: MAX_NAME_LENGTH }),
    ),
});

export function Limits(): ReactNode {
  const query = useQuery(sharingQuery);
  const edit = useEditSharing();
  return (
    <Card
      title={t('What may leave a laptop')}
      hint={t('These only ever narrow what a person allows. What is stored already stays.')}
    >
      <Loaded query={query} height={260}>
        {({ repos, maxLevel }) => (
          <Form schema={formSchema} onSubmit={(limits) => edit.mutateAsync(() => limits)}>
            {(errors) => (
              <div className={styles.fields} onChange={() => edit.reset()}>
                <LinesField
                  name="repos"
                  label={t('The team’s repositories')}
                  placeholder="github.com/acme/*"
                  hint={t(
                    'One on each line. Once there is any, nothing leaves from another repository, or from outside one.',
                  )}
                  defaultValue={repos.join('\n')}
                  error={errors.repos}
                />
                <Choices
                  label={t('Highest level')}
                  name="maxLevel"
                  options={LEVELS}
                  defaultValue={maxLevel}
                />
                <div className={styles.save}>
                  <p role="status">{edit.isSuccess && t('Saved.')}</p>
                  <Button type="submit" variant="primary" disabled={edit.isPending}>
                    {t('Save limits')}
                  </Button>
                </div>
              </div>
            )}
          </Form>
        )}
      </Loaded>
    </Card>
  );
}
