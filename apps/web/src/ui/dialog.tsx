import { t } from '@burnwhy/messages';
import { Dialog as Primitive } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { Button } from './button';
import styles from './overlay.module.css';

interface DialogProps {
  trigger: ReactNode;
  title: string;
  description: string;
  children: (close: () => void) => ReactNode;
}

export function Dialog({ trigger, title, description, children }: DialogProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Primitive.Root open={open} onOpenChange={setOpen}>
      <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>
      <Primitive.Portal>
        <Primitive.Overlay className={styles.scrim}>
          <Primitive.Content className={styles.dialog}>
            <header>
              <Primitive.Title>{title}</Primitive.Title>
              <Primitive.Description>{description}</Primitive.Description>
            </header>
            {children(() => setOpen(false))}
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

/** A dialog's last row: Cancel, then the given button. */
export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.actions}>
      <Primitive.Close asChild>
        <Button>{t('Cancel')}</Button>
      </Primitive.Close>
      {children}
    </div>
  );
}
