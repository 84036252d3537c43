import type { FlagList } from '@burnwhy/contract';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { repoLabel } from '../../identity/names';
import { ROW_STOP } from '../../keyboard/rows';
import { flagHref } from '../session/links';
import { FlagItem } from './flag-item';
import styles from './flag-rows.module.css';

interface FlagRowsProps extends Pick<FlagList, 'flags'> {
  actionOf?: (flag: FlagList['flags'][number]) => ReactNode;
}

function placeOf({ owner, repo }: FlagList['flags'][number]): string {
  return owner.isViewer ? repoLabel(repo) : `${owner.name} · ${repoLabel(repo)}`;
}

/** Flags of many sessions. Each leads to the turn where it began. */
export function FlagRows({ flags, actionOf }: FlagRowsProps): ReactNode {
  return (
    <ul className={styles.list}>
      {flags.map((flag) => (
        <li key={`${flag.session} ${flag.key}`}>
          <FlagItem flag={flag} place={placeOf(flag)} action={actionOf?.(flag)}>
            <Link {...ROW_STOP} href={flagHref(flag.session, flag)} prefetch={false}>
              {flag.title}
            </Link>
          </FlagItem>
        </li>
      ))}
    </ul>
  );
}
