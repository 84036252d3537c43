import type { ModelPrice } from '@burnwhy/contract';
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
      title={price ? 'Change a price' : 'Add a price'}
      description="In US dollars per million tokens. History is priced again when you save."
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
                  Save price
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
      <Field {...field('model')} label="Model" />
      <FieldRow>
        <Field {...rate('input')} label="Input" />
        <Field {...rate('output')} label="Output" />
      </FieldRow>
      <FieldRow>
        <Field {...rate('cacheRead')} label="Cache read" placeholder="As input" />
        <Field {...rate('cacheWrite')} label="Cache write" placeholder="As input" />
        <Field {...rate('cacheWrite1h')} label="One-hour write" placeholder="As cache write" />
      </FieldRow>
      <Notice tone="info">
        An empty cache read price defaults to the input price. Fill it in for any model that caches:
        most tokens are cache reads.
      </Notice>
      <Field
        {...field('from')}
        type="date"
        label="First day"
        hint="In UTC. Leave it blank to cover all history."
      />
    </>
  );
}
