import { type Visibility, type VisibilityMode, visibilityUpdateSchema } from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { z } from 'zod';
import { queries } from '../../api/queries';
import { VisibilityNote } from '../../report/visibility-note';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Choices } from '../../ui/choices';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { Loaded } from '../../ui/states';
import { useChangeVisibility } from './api';
import styles from './visibility.module.css';

const MODES: Record<VisibilityMode, { label: string; hint: string }> = {
  private: {
    label: t('Private'),
    hint: t(
      'People see their own sessions, those that others share, and team figures that name nobody. So do admins.',
    ),
  },
  open: {
    label: tAs('visibility', 'Open'),
    hint: t(
      'Everyone also sees each session that begins after the switch, with its owner’s name. Earlier ones stay private.',
    ),
  },
};

const WARNINGS: Record<VisibilityMode, string> = {
  private: t(
    'Every session that is open now becomes private again. Opening later will not bring them back.',
  ),
  open: t(
    'Tell the team first. Their new sessions will show to everyone, with any text that their laptops send.',
  ),
};

const formSchema = visibilityUpdateSchema.extend({
  minimumGroupSize: z.preprocess(
    (text) => (text === undefined ? null : Number(text)),
    visibilityUpdateSchema.shape.minimumGroupSize,
  ),
});

export function WhoSeesWhat(): ReactNode {
  const query = useQuery(queries.visibility());
  return (
    <Card title={t('Who sees what')} hint={<VisibilityNote />}>
      <Loaded query={query} height={260}>
        {(visibility) => <VisibilityForm {...visibility} />}
      </Loaded>
    </Card>
  );
}

function VisibilityForm({ mode, minimumGroupSize }: Visibility): ReactNode {
  const change = useChangeVisibility();
  const [chosen, setChosen] = useState(mode);

  function choose(next: VisibilityMode): void {
    setChosen(next);
    change.reset();
  }

  return (
    <Form schema={formSchema} onSubmit={change.mutateAsync}>
      {(errors) => (
        <>
          <Choices
            label={t('Sessions')}
            name="mode"
            options={MODES}
            defaultValue={mode}
            onChange={choose}
          />
          {chosen !== mode && <Notice tone="caution">{WARNINGS[chosen]}</Notice>}
          <Field
            name="minimumGroupSize"
            label={t('Minimum group size')}
            inputMode="numeric"
            placeholder={t('None')}
            defaultValue={minimumGroupSize ?? ''}
            hint={t(
              'A repository, branch, model or tool that fewer people use is reported as “other”, and filters that narrow to fewer are refused.',
            )}
            error={errors.minimumGroupSize}
            onChange={() => change.reset()}
          />
          <div className={styles.save}>
            <Button type="submit" variant="primary" disabled={change.isPending}>
              {t('Save')}
            </Button>
            <p role="status">{change.isSuccess && t('Saved.')}</p>
          </div>
        </>
      )}
    </Form>
  );
}
