import { useQuery } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { PAGES } from '../../frame/pages';
import { repoLabel } from '../../identity/names';
import { ROW_STOP } from '../../keyboard/rows';
import { Card } from '../../ui/card';
import { Empty, Loaded } from '../../ui/states';
import { PageLink } from '../../view/links';
import { useScope } from '../../view/use-view';
import { FlagItem } from './flag-item';
import styles from './own-flags.module.css';

export function OwnFlags(): ReactNode {
  const query = useQuery(queries.flags({ ...useScope().filters, limit: 3, offset: 0 }));
  return (
    <Card title="Your costliest red flags" hint="From your own sessions. Only you see these." flush>
      <Loaded query={query} height={320}>
        {({ flags }) =>
          flags.length === 0 ? (
            <Empty icon={CircleCheck} title="Nothing to fix">
              None of your sessions raised a red flag in this period.
            </Empty>
          ) : (
            <ul className={styles.list}>
              {flags.map((flag, rank) => (
                <li key={rank}>
                  <PageLink
                    {...ROW_STOP}
                    path={PAGES.sessions.path}
                    change={{ session: flag.session }}
                  >
                    <FlagItem flag={flag} place={repoLabel(flag.repo)} />
                  </PageLink>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
