'use client';

import { t } from '@burnwhy/messages';
import { Lock } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { hasStatus } from '../../api/client';
import { isLocalViewer } from '../../api/local-viewer';
import { DocumentTitle } from '../../frame/document-title';
import { Page } from '../../frame/page';
import { PAGES } from '../../frame/pages';
import { buttonClass } from '../../ui/button';
import { Panel } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { Empty, Failure, Loading } from '../../ui/states';
import { useSession } from './api';
import { Expired } from './expired';
import { Header } from './header';
import styles from './header.module.css';
import { KeyFigures } from './key-figures';
import { TabContent, Tabs } from './tabs';
import { usePlace } from './use-place';

export function Session(): ReactNode {
  const [{ id }] = usePlace();
  return id ? <OneSession key={id} id={id} /> : <NotFound />;
}

function OneSession({ id }: { id: string }): ReactNode {
  const { data: page, error, refetch } = useSession(id);
  // Even with a page in hand: its owner may just have unshared it.
  if (hasStatus(error, 404)) return <NotFound />;
  if (!page) {
    return (
      <Page page={PAGES.session}>
        <Panel>
          {error ? <Failure error={error} retry={refetch} /> : <Loading height={560} />}
        </Panel>
      </Page>
    );
  }
  return (
    <div className={styles.page}>
      <DocumentTitle>{PAGES.session.title}</DocumentTitle>
      <Header id={id} page={page} />
      <KeyFigures view={page.view} />
      {error && (
        <Notice tone="caution">
          {t('This could not be refreshed. {reason}', { reason: error.message })}
        </Notice>
      )}
      <Expired page={page} />
      <Tabs id={id} page={page} />
      <TabContent id={id} page={page} />
    </div>
  );
}

function NotFound(): ReactNode {
  const isLocal = isLocalViewer();
  const list = (
    <Link
      href={isLocal ? PAGES.search.path : PAGES.sessions.path}
      prefetch={false}
      className={buttonClass('outline')}
    >
      {t('All sessions')}
    </Link>
  );
  return (
    <Page page={PAGES.session}>
      <Panel>
        <Empty icon={Lock} title={t('Session not found')} action={list}>
          {isLocal
            ? t('No transcript on this machine has it.')
            : t('It does not exist, or it is someone else’s and they have not shared it.')}
        </Empty>
      </Panel>
    </Page>
  );
}
