import { type RepoMerge, repoMergeSchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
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

const COLUMNS: Column<RepoMerge>[] = [
  {
    header: t('Repository'),
    meta: { kind: 'main' },
    cell: ({ row: { original } }) => (
      <div className={styles.pair}>
        <Clipped>{original.from}</Clipped>
        <Clipped>{t('counts as {repo}', { repo: original.into })}</Clipped>
      </div>
    ),
  },
  actionsColumn((merge) => <Undo merge={merge} />),
];

export function Merges(): ReactNode {
  const query = useQuery(sharingQuery);
  return (
    <Card
      title={t('Merged repositories')}
      hint={t('Two names for one repository, as after a rename. A merge applies to all history.')}
      action={<Add />}
      flush
    >
      <Loaded query={query} height={48}>
        {({ merges }) =>
          merges.length === 0 ? (
            <p className={settings.none}>{t('None yet.')}</p>
          ) : (
            <DataTable
              label={t('Merged repositories')}
              columns={COLUMNS}
              rows={merges}
              idOf={({ from }) => from}
            />
          )
        }
      </Loaded>
    </Card>
  );
}

function Add(): ReactNode {
  const edit = useEditSharing();
  const known = useQuery(queries.breakdown({ by: 'repo' })).data?.rows ?? [];
  const names = known.map(({ name }) => name).filter((name) => name.includes('/'));
  const add = (merge: RepoMerge): Promise<unknown> =>
    edit.mutateAsync(({ merges }) => ({ merges: [...merges, merge] }));
  return (
    <Dialog
      trigger={
        <Button>
          <Plus size={14} /> {t('Add merge')}
        </Button>
      }
      title={t('Merge a repository')}
      description={t('Reports show its work under the other name. You can undo this at any time.')}
    >
      {(close) => (
        <Form schema={repoMergeSchema} onSubmit={(merge) => add(merge).then(close)}>
          {(errors) => (
            <>
              <Field
                name="from"
                label={t('Repository')}
                placeholder="github.com/acme/old-name"
                suggestions={names}
                error={errors.from}
              />
              <Field
                name="into"
                label={t('Counts as')}
                placeholder="github.com/acme/new-name"
                hint={t('End both in * to merge many, such as work-alias/* into github.com/*.')}
                suggestions={names}
                error={errors.into}
              />
              <DialogActions>
                <Button type="submit" variant="primary" disabled={edit.isPending}>
                  {t('Merge')}
                </Button>
              </DialogActions>
            </>
          )}
        </Form>
      )}
    </Dialog>
  );
}

function Undo({ merge }: { merge: RepoMerge }): ReactNode {
  const edit = useEditSharing();
  const undo = (): Promise<unknown> =>
    edit.mutateAsync(({ merges }) => ({
      merges: merges.filter(({ from }) => from !== merge.from),
    }));
  return (
    <Confirm
      verb={t('Undo')}
      label={t('Undo the merge of {name}', { name: merge.from })}
      question={t('Undo the merge of {name}?', { name: merge.from })}
      consequence={t('Its work goes back under its own name, in all history.')}
      busy={edit.isPending}
      onConfirm={undo}
    />
  );
}
