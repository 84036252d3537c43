'use client';

import type { ReactNode } from 'react';
import { PAGES } from '../../frame/pages';
import { Page } from '../../frame/page';
import { Loaded } from '../../ui/states';
import { useSession } from './api';
import { Tabs, TABS } from './tabs';
import { usePlace } from './use-place';

export function Session(): ReactNode {
  const [{ id }] = usePlace();
  return <Page page={PAGES.session}>{id && <OneSession key={id} id={id} />}</Page>;
}

function OneSession({ id }: { id: string }): ReactNode {
  const [{ view }] = usePlace();
  const Content = TABS.find((tab) => tab.view === view)?.Content;
  return (
    <Loaded query={useSession(id)} height={560}>
      {(page) => (
        <>
          <Tabs id={id} />
          {Content && <Content id={id} page={page} />}
        </>
      )}
    </Loaded>
  );
}
