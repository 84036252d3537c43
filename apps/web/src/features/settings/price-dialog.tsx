import type { ModelPrice } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { useEditSettings } from '../../api/mutations';
import { Button } from '../../ui/button';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Field, FieldRow } from '../../ui/field';
import { Form } from '../../ui/form';
import type { FieldErrors } from '../../ui/form-values';
import { Notice } from '../../ui/notice';
import { priceFormSchema, replacePrice } from './price-edits';

interface PriceDialogProps {
  trigger: ReactNode;
  /** The price to change. */
  price?: ModelPrice;
  /** The model that a new price is for. */
  model?: string;
}

export function PriceDialog({ trigger, price, model }: PriceDialogProps): ReactNode {
  const edit = useEditSettings();
  return (
    <Dialog
      trigger={trigger}
      title={price ? t('Change a price') : t('Add a price')}
      description={t('In US dollars per million tokens. History is priced again when you save.')}
    >
      {(close) => (
        <Form
          schema={priceFormSchema}
          onSubmit={(next) => edit.mutateAsync(replacePrice(price, next)).then(close)}
        >
          {(errors) => (
            <>
              <PriceFields values={{ model, ...price }} errors={errors} />
              <DialogActions>
                <Button type="submit" variant="primary" disabled={edit.isPending}>
                  {t('Save price')}
                </Button>
              </DialogActions>
            </>
          )}
        </Form>
      )}
    </Dialog>
  );
}

function PriceFields({
  values,
  errors,
}: {
  values: Partial<ModelPrice>;
  errors: FieldErrors;
}): ReactNode {
  const field = (name: keyof ModelPrice): object => ({
    name,
    defaultValue: values[name],
    error: errors[name],
  });
  const rate = (name: keyof ModelPrice): object => ({ ...field(name), inputMode: 'decimal' });
  return (
    <>
      <Field {...field('model')} label={t('Model')} />
      <FieldRow>
        <Field {...rate('input')} label={t('Input')} />
        <Field {...rate('output')} label={t('Output')} />
      </FieldRow>
      <FieldRow>
        <Field {...rate('cacheRead')} label={t('Cache read')} placeholder={t('As input')} />
        <Field {...rate('cacheWrite')} label={t('Cache write')} placeholder={t('As input')} />
        <Field
          {...rate('cacheWrite1h')}
          label={t('One-hour write')}
          placeholder={t('As cache write')}
        />
      </FieldRow>
      <Notice tone="info">
        {t(
          'An empty cache read price defaults to the input price. Fill it in for any model that caches: most tokens are cache reads.',
        )}
      </Notice>
      <Field
        {...field('from')}
        type="date"
        label={t('First day')}
        hint={t('In UTC. Leave it blank to cover all history.')}
      />
    </>
  );
}
