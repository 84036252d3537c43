import type { CustomRule } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { useEditSettings } from '../../api/mutations';
import { Button } from '../../ui/button';
import { Choices } from '../../ui/choices';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { SEVERITIES } from '../flags/severities';
import { customRuleFormSchema, replaceCustomRule } from './rule-edits';

export const PLACES: Record<CustomRule['in'], { label: string }> = {
  'tool-results': { label: t('Tool results') },
  'assistant-text': { label: t('Replies') },
  both: { label: t('Both') },
};

interface CustomRuleDialogProps {
  trigger: ReactNode;
  /** The rule to change. */
  rule?: CustomRule;
}

export function CustomRuleDialog({ trigger, rule }: CustomRuleDialogProps): ReactNode {
  const edit = useEditSettings();
  return (
    <Dialog
      trigger={trigger}
      title={rule ? t('Change a rule') : t('Add a rule')}
      description={t(
        'The pattern runs on every connected laptop. The server learns where it matched, and never the text.',
      )}
    >
      {(close) => (
        <Form
          schema={customRuleFormSchema}
          onSubmit={(next) => edit.mutateAsync(replaceCustomRule(rule, next)).then(close)}
        >
          {(errors) => (
            <>
              <Field
                name="name"
                label={t('Name')}
                placeholder="quota-exceeded"
                defaultValue={rule?.name}
                error={errors.name}
              />
              <Field
                name="match"
                label={t('Pattern')}
                placeholder="(?i)quota (was )?exceeded"
                hint={t('A regular expression in RE2 syntax. Write \\s for a space at either end.')}
                defaultValue={rule?.match}
                error={errors.match}
              />
              <Choices
                label={t('Look in')}
                name="in"
                options={PLACES}
                defaultValue={rule?.in ?? 'both'}
              />
              <Choices
                label={t('Severity')}
                name="severity"
                options={SEVERITIES}
                defaultValue={rule?.severity ?? 'warning'}
              />
              <DialogActions>
                <Button type="submit" variant="primary" disabled={edit.isPending}>
                  {t('Save rule')}
                </Button>
              </DialogActions>
            </>
          )}
        </Form>
      )}
    </Dialog>
  );
}
