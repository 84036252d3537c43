import type { ReactNode } from 'react';
import { z } from 'zod';
import { Button } from './button';
import { Dialog, DialogActions } from './dialog';
import { Form } from './form';

interface ConfirmProps {
  /** Such as "Revoke". */
  verb: string;
  subject: string;
  consequence: string;
  busy: boolean;
  onConfirm: () => Promise<unknown>;
}

/** A button for something that cannot be undone, which asks first. */
export function Confirm({ verb, subject, consequence, busy, onConfirm }: ConfirmProps): ReactNode {
  const trigger = (
    <Button variant="quiet" aria-label={`${verb} ${subject}`}>
      {verb}
    </Button>
  );
  return (
    <Dialog trigger={trigger} title={`${verb} ${subject}?`} description={consequence}>
      {(close) => (
        <Form schema={z.object({})} onSubmit={() => onConfirm().then(close)}>
          {() => (
            <DialogActions>
              <Button type="submit" variant="danger" disabled={busy}>
                {verb}
              </Button>
            </DialogActions>
          )}
        </Form>
      )}
    </Dialog>
  );
}
