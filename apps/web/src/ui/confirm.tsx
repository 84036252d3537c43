import type { ReactNode } from 'react';
import { z } from 'zod';
import { Button } from './button';
import { Dialog, DialogActions } from './dialog';
import { Form } from './form';

interface ConfirmProps {
  /** Such as "Revoke". */
  verb: string;
  /** The button's name out of its context, such as "Revoke Laptop". */
  label: string;
  /** Such as "Revoke Laptop?" */
  question: string;
  consequence: string;
  /** `primary` for a change that loses nothing. */
  variant?: 'danger' | 'primary';
  busy: boolean;
  onConfirm: () => Promise<unknown>;
}

/** A button for a weighty change, which asks first. */
export function Confirm(props: ConfirmProps): ReactNode {
  const { verb, label, question, consequence, variant = 'danger', busy, onConfirm } = props;
  const trigger = (
    <Button variant="quiet" aria-label={label}>
      {verb}
    </Button>
  );
  return (
    <Dialog trigger={trigger} title={question} description={consequence}>
      {(close) => (
        <Form schema={z.object({})} onSubmit={() => onConfirm().then(close)}>
          {() => (
            <DialogActions>
              <Button type="submit" variant={variant} disabled={busy}>
                {verb}
              </Button>
            </DialogActions>
          )}
        </Form>
      )}
    </Dialog>
  );
}
