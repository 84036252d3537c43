import type { CustomRule } from '@burnwhy/contract';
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
  'tool-results': { label: 'Tool results' },
  'assistant-text': { label: 'Replies' },
  both: { label: 'Both' },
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
      title={rule ? 'Change a rule' : 'Add a rule'}
      description="The pattern runs on every connected laptop. The server learns where it matched, and never the text."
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
                label="Name"
                placeholder="quota-exceeded"
                defaultValue={rule?.name}
                error={errors.name}
              />
              <Field
                name="match"
                label="Pattern"
                placeholder="(?i)quota (was )?exceeded"
                hint="A regular expression in RE2 syntax. Write \s for a space at either end."
                defaultValue={rule?.match}
                error={errors.match}
              />
              <Choices
                label="Look in"
                name="in"
                options={PLACES}
                defaultValue={rule?.in ?? 'both'}
              />
              <Choices
                label="Severity"
                name="severity"
                options={SEVERITIES}
                defaultValue={rule?.severity ?? 'warning'}
              />
              <DialogActions>
                <Button type="submit" variant="primary" disabled={edit.isPending}>
                  Save rule
                </Button>
              </DialogActions>
            </>
          )}
        </Form>
      )}
    </Dialog>
  );
}
