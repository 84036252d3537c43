'use client';

import { type ToolGrouping, toolGroupingSchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { PAGES } from '../../frame/pages';
import { NoMatches } from '../../report/no-matches';
import { ReportPage } from '../../report/report-page';
import { UnpricedNotice } from '../../report/unpriced-notice';
import { Card, Panel } from '../../ui/card';
import { Segments } from '../../ui/segments';
import { Empty, Loaded } from '../../ui/states';
import { ViewLink } from '../../view/links';
import { useScope, useView } from '../../view/use-view';
import { ToolTable } from './tool-table';
import { ToolTotals } from './tool-totals';
import styles from './tools.module.css';

const GROUPINGS: Record<ToolGrouping, { label: string; none: string }> = {
  tool: { label: t('Tools'), none: t('No tool was called in this period') },
  server: { label: t('MCP servers'), none: t('No MCP server was used in this period') },
  skill: { label: t('Skills'), none: t('No skill was used in this period') },
};

export function Tools(): ReactNode {
  return (
    <ReportPage page={PAGES.tools}>
      <Figures />
    </ReportPage>
  );
}

function Figures(): ReactNode {
  const query = useQuery(queries.tools({ ...useScope().filters, by: 'tool' }));
  if (query.data?.rows.every(({ current }) => current.sessions === 0)) {
    return (
      <Panel>
        <NoMatches title={t('No tool calls match')} />
      </Panel>
    );
  }
  return (
    <>
      <Panel>
        <Loaded query={query} height={112}>
          {({ rows }) => <ToolTotals rows={rows} />}
        </Loaded>
        <UnpricedNotice />
      </Panel>
      <ListCard />
    </>
  );
}

function ListCard(): ReactNode {
  const [{ group }] = useView();
  const groupings = (
    <Segments label={t('Group by')}>
      {toolGroupingSchema.options.map((option) => (
        <ViewLink key={option} change={{ group: option }} aria-current={option === group}>
          {GROUPINGS[option].label}
        </ViewLink>
      ))}
    </Segments>
  );
  return (
    <Card title={t('Breakdown')} action={groupings} flush>
      {/* The rows of one grouping must not stand in for those of the next while it loads. */}
      <List key={group} by={group} />
    </Card>
  );
}

function List({ by }: { by: ToolGrouping }): ReactNode {
  const query = useQuery(queries.tools({ ...useScope().filters, by }));
  const { label, none } = GROUPINGS[by];
  return (
    <Loaded query={query} height={420}>
      {({ rows }) =>
        rows.length === 0 ? (
          <Empty title={none} />
        ) : (
          <>
            <ToolTable label={label} by={by} rows={rows} />
            <p className={styles.note}>
              {t(
                'A result stays in the context, and every later request pays for it again: that is its carrying cost. Sizes are in characters. A row opens the sessions that you can see.',
              )}
            </p>
          </>
        )
      }
    </Loaded>
  );
}
