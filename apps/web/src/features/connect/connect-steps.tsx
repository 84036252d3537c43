import { SHIPPER_TARBALL_PATH } from '@burnwhy/contract';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Command } from '../../ui/command';
import styles from './connect.module.css';

export function ConnectSteps(): ReactNode {
  return (
    <ol className={styles.steps}>
      <li>
        <h3>Install the command</h3>
        {/* From version 12 on, npm refuses an address unless it is allowed. */}
        <Command>{`npm install -g --allow-remote=all ${location.origin}${SHIPPER_TARBALL_PATH}`}</Command>
        <p>It comes from this server, and needs nothing but Node 20.19 or newer.</p>
      </li>
      <li>
        <h3>See what would be sent</h3>
        <Command>burnwhy preview</Command>
      </li>
      <li>
        <h3>Connect, and keep sending</h3>
        <Command>{`burnwhy setup ${location.origin}`}</Command>
        <p>
          Open the link that it prints, or <Link href="/connect/">enter its code</Link>. The laptop
          then sends your sessions in the background, and cannot read any.
        </p>
      </li>
    </ol>
  );
}
