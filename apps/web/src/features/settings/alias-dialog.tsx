import type { ModelAlias } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useEditSettings } from '../../api/mutations';
import { queries } from '../../api/queries';
import { Button } from '../../ui/button';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { aliasFormSchema, replaceAlias } from './price-edits';

interface AliasDialogProps {
  trigger: ReactNode;
  /** The alias to change. */
  alias?: ModelAlias;
  /** The model that a new alias is for. */
  model?: string;
}

export function AliasDialog({ trigger, alias, model }: AliasDialogProps): ReactNode {
  const edit = useEditSettings();
  const used = useQuery(queries.breakdown({ by: 'model' })).data?.rows ?? [];
  const priced = used.filter(({ usd }) => usd !== null).map(({ name }) => name);
  return (
    <Dialog
      trigger={trigger}
      title={alias ? t('Change an alias') : t('Add an alias')}
      description={t('The model keeps its name in reports, and takes the other’s prices.')}
    >
      {(close) => (
        <Form
          schema={aliasFormSchema}
          onSubmit={(next) => edit.mutateAsync(replaceAlias(alias, next)).then(close)}
        >
          {(errors) => (
            <>
              <Field
                name="model"
                label={t('Model')}
                defaultValue={alias?.model ?? model}
                error={errors.model}
              />
              <Field
                name="pricedAs"
                label={t('Priced as')}
                defaultValue={alias?.pricedAs}
                suggestions={priced}
                error={errors.pricedAs}
              />
              <DialogActions>
                <Button type="submit" variant="primary" disabled={edit.isPending}>
                  {t('Save alias')}
                </Button>
              </DialogActions>
            </>
          )}
        </Form>
      )}
    </Dialog>
  );
}
