import { type RedactionPattern, redactionPatternSchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Confirm } from '../../ui/confirm';
import { type Column, DataTable } from '../../ui/data-table';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { Clipped } from '../../ui/figures';
import { Form } from '../../ui/form';
import { Loaded } from '../../ui/states';
import { actionsColumn } from '../settings/row-actions';
import settings from '../settings/settings.module.css';
import { sharingQuery, useEditSharing } from './api';
import styles from './sharing.module.css';

const idOf = ({ name, match }: RedactionPattern): string => `${name} ${match}`;

const COLUMNS: Column<RedactionPattern>[] = [
  {
    header: t('Pattern'),
    meta: { kind: 'main' },
    cell: ({ row: { original } }) => (
      <div className={styles.pair}>
        <Clipped>{original.name}</Clipped>
        <code>
          <Clipped>{original.match}</Clipped>
        </code>
      </div>
    ),
  },
  actionsColumn((pattern) => <Remove pattern={pattern} />),
];

export function RedactionPatterns(): ReactNode {
  const query = useQuery(sharingQuery);
  return (
    <Card
      title={t('Redaction patterns')}
      hint={t(
        'Secrets of your own, besides the built-in rules. They apply to what is sent from now on.',
      )}
      action={<Add />}
      flush
    >
      <Loaded query={query} height={48}>
        {({ redact }) =>
          redact.length === 0 ? (
            <p className={settings.none}>{t('None yet.')}</p>
          ) : (
            <DataTable
              label={t('Redaction patterns')}
              columns={COLUMNS}
              rows={redact}
              idOf={idOf}
            />
          )
        }
      </Loaded>
    </Card>
  );
}

function without(patterns: RedactionPattern[], pattern: RedactionPattern): RedactionPattern[] {
  return patterns.filter((other) => idOf(other) !== idOf(pattern));
}

function Add(): ReactNode {
  const edit = useEditSharing();
  const add = (pattern: RedactionPattern): Promise<unknown> =>
    edit.mutateAsync(({ redact }) => ({ redact: [...without(redact, pattern), pattern] }));
  return (
    <Dialog
      trigger={
        <Button>
          <Plus size={14} /> {t('Add pattern')}
        </Button>
      }
      title={t('Add a redaction pattern')}
      description={t(
        'Every connected laptop can read the pattern, so describe a secret’s shape and never paste one.',
      )}
    >
      {(close) => (
        <Form schema={redactionPatternSchema} onSubmit={(pattern) => add(pattern).then(close)}>
          {(errors) => (
            <>
              <Field
                name="name"
                label={t('Name')}
                placeholder="customer-id"
                hint={t('A match becomes [redacted:NAME].')}
                error={errors.name}
              />
              <Field
                name="match"
                label={t('Pattern')}
                placeholder="CUST-\d{6}"
                hint={t('A regular expression in RE2 syntax.')}
                error={errors.match}
              />
              <DialogActions>
                <Button type="submit" variant="primary" disabled={edit.isPending}>
                  {t('Save pattern')}
                </Button>
              </DialogActions>
            </>
          )}
        </Form>
      )}
    </Dialog>
  );
}

function Remove({ pattern }: { pattern: RedactionPattern }): ReactNode {
  const edit = useEditSharing();
  return (
    <Confirm
      verb={t('Remove')}
      label={t('Remove the pattern {name}', { name: pattern.name })}
      question={t('Remove the pattern {name}?', { name: pattern.name })}
      consequence={t(
        'What it matches will leave laptops from now on. What it has hidden stays hidden.',
      )}
      busy={edit.isPending}
      onConfirm={() => edit.mutateAsync(({ redact }) => ({ redact: without(redact, pattern) }))}
    />
  );
}
