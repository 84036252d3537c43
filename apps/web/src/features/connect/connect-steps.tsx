import { SHIPPER_TARBALL_PATH } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { rich } from '../../language/rich';
import { Command } from '../../ui/command';
import styles from './connect.module.css';

export function ConnectSteps(): ReactNode {
  return (
    <ol className={styles.steps}>
      <li>
        <h3>{t('Install the command')}</h3>
        {/* From version 12 on, npm refuses an address unless it is allowed. */}
        <Command>{`npm install -g --allow-remote=all ${location.origin}${SHIPPER_TARBALL_PATH}`}</Command>
        <p>{t('It comes from this server, and needs nothing but Node 20.19 or newer.')}</p>
      </li>
      <li>
        <h3>{t('See what would be sent')}</h3>
        <Command>burnwhy preview</Command>
      </li>
      <li>
        <h3>{t('Connect, and keep sending')}</h3>
        <Command>{`burnwhy setup ${location.origin}`}</Command>
        <p>
          {rich(
            'Open the link that it prints, or <link>enter its code</link>. The laptop then sends your sessions in the background, and cannot read any.',
            { link: (text) => <Link href="/connect/">{text}</Link> },
          )}
        </p>
      </li>
    </ol>
  );
}
