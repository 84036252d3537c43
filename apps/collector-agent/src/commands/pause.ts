import { t } from '@burnwhy/messages';
import { ownFolders } from '../machine/folders';
import { changeSharingConfig } from '../state/sharing-config';
import { wrapped } from '../terminal/layout';
import { print } from '../terminal/output';

export function setPaused(paused: boolean): void {
  changeSharingConfig(ownFolders(), () => ({ paused }));
  const message = paused
    ? t(
        'Paused. Nothing is sent until "burnwhy resume", which also sends the work done meanwhile. To keep a repository back for good, set its sharing to off.',
      )
    : t('Resumed. The next sync sends what is waiting.');
  print(...wrapped(message));
}
