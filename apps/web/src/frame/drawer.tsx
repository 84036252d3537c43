import { t } from '@burnwhy/messages';
import { Menu } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { Button } from '../ui/button';
import overlay from '../ui/overlay.module.css';
import { Sidebar } from './sidebar';

/** The sidebar, on a screen too narrow to keep it open. */
export function Drawer(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <Dialog.Trigger asChild>
        <Button variant="icon" aria-label={t('Menu')}>
          <Menu size={18} />
        </Button>
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className={overlay.scrim}>
          <Dialog.Content className={overlay.drawer} aria-describedby={undefined}>
            <Dialog.Title className="visually-hidden">{t('Menu')}</Dialog.Title>
            <Sidebar onNavigate={() => setOpen(false)} />
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
