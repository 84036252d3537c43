import type { CustomRule } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEditSettings } from '../../api/mutations';
import { queries } from '../../api/queries';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Confirm } from '../../ui/confirm';
import { type Column, DataTable } from '../../ui/data-table';
import { Clipped } from '../../ui/figures';
import { Loaded } from '../../ui/states';
import { SEVERITIES } from '../flags/severities';
import { actionsColumn } from '../settings/row-actions';
import settings from '../settings/settings.module.css';
import { CustomRuleDialog, PLACES } from './custom-rule-dialog';
import { replaceCustomRule } from './rule-edits';
import styles from './rules.module.css';

const COLUMNS: Column<CustomRule>[] = [
  {
    header: t('Rule'),
    meta: { kind: 'main' },
    cell: ({ row: { original } }) => (
      <div className={styles.custom}>
        <Clipped>{original.name}</Clipped>
        <code>
          <Clipped>{original.match}</Clipped>
        </code>
      </div>
    ),
  },
  {
    header: t('Looks in'),
    meta: { needs: 'medium' },
    cell: ({ row }) => PLACES[row.original.in].label,
  },
  {
    header: t('Severity'),
    meta: { needs: 'medium' },
    cell: ({ row }) => SEVERITIES[row.original.severity].label,
  },
  actionsColumn((rule) => <Actions rule={rule} />),
];

export function CustomRules(): ReactNode {
  const query = useQuery(queries.settings());
  const add = (
    <Button>
      <Plus size={14} /> {t('Add rule')}
    </Button>
  );
  return (
    <Card
      title={t('Custom rules')}
      hint={t('Patterns of your own. They run on laptops, and only a rule’s name comes back.')}
      action={<CustomRuleDialog trigger={add} />}
      flush
    >
      <Loaded query={query} height={48}>
        {({ rules: { custom = [] } }) =>
          custom.length === 0 ? (
            <p className={settings.none}>{t('None yet.')}</p>
          ) : (
            <DataTable
              label={t('Custom rules')}
              columns={COLUMNS}
              rows={custom}
              idOf={({ name }) => name}
            />
          )
        }
      </Loaded>
    </Card>
  );
}

function Actions({ rule }: { rule: CustomRule }): ReactNode {
  const edit = useEditSettings();
  const change = (
    <Button variant="quiet" aria-label={t('Change the rule {name}', { name: rule.name })}>
      {t('Change')}
    </Button>
  );
  return (
    <>
      <CustomRuleDialog trigger={change} rule={rule} />
      <Confirm
        verb={t('Remove')}
        label={t('Remove the rule {name}', { name: rule.name })}
        question={t('Remove the rule {name}?', { name: rule.name })}
        consequence={t('Its flags are removed from all history.')}
        busy={edit.isPending}
        onConfirm={() => edit.mutateAsync(replaceCustomRule(rule))}
      />
    </>
  );
}
