import type { SessionSummary } from '@burnwhy/contract';
import { Flag } from 'lucide-react';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { formatCompact, formatCount, UNKNOWN } from '../../format/numbers';
import { PAGES } from '../../frame/pages';
import { AgentMark } from '../../identity/agent-mark';
import { modelLabel, repoLabel } from '../../identity/names';
import { ROW_STOP } from '../../keyboard/rows';
import { type Column, DataTable } from '../../ui/data-table';
import { Clipped, Cost, Moment } from '../../ui/figures';
import { PageLink, ViewLink } from '../../view/links';
import type { View } from '../../view/params';
import { useView } from '../../view/use-view';
import styles from './session-table.module.css';

const COLUMNS: Column<SessionSummary>[] = [
  {
    header: 'Session',
    meta: { kind: 'main' },
    cell: ({ row }) => <SessionLink session={row.original} />,
  },
  {
    header: 'Model',
    meta: { needs: 'wide' },
    cell: ({ row: { original } }) => (
      <div className={styles.model}>
        <Clipped>{original.model === null ? UNKNOWN : modelLabel(original.model)}</Clipped>
      </div>
    ),
  },
  {
    header: 'Requests',
    meta: { kind: 'number', needs: 'wide' },
    cell: ({ row }) => formatCount(row.original.total.requests),
  },
  {
    header: 'Peak context',
    meta: { kind: 'number', needs: 'medium', sort: 'context' },
    cell: ({ row }) => formatCompact(row.original.peakContext),
  },
  {
    header: 'Flags',
    meta: { kind: 'number', needs: 'medium', sort: 'flags' },
    cell: ({ row }) => <FlagCount count={row.original.flagCount} />,
  },
  {
    header: 'Last active',
    meta: { kind: 'number', sort: 'recent' },
    cell: ({ row }) => <Moment at={row.original.lastActiveAt} />,
  },
  {
    header: 'Cost',
    meta: { kind: 'number', sort: 'cost' },
    cell: ({ row }) => (
      <span className={styles.strong}>
        <Cost {...row.original.total} />
      </span>
    ),
  },
];

interface SessionTableProps {
  sessions: SessionSummary[];
  sort?: View['sort'];
}

export function SessionTable({ sessions, sort }: SessionTableProps): ReactNode {
  return (
    <DataTable
      label="Sessions"
      columns={COLUMNS}
      rows={sessions}
      idOf={({ id }) => id}
      sort={sort}
    />
  );
}

function SessionLink({ session }: { session: SessionSummary }): ReactNode {
  const [view] = useView();
  const { path } = PAGES.sessions;
  const link = {
    ...ROW_STOP,
    className: styles.session,
    change: { session: session.id },
    children: (
      <>
        <AgentMark id={session.agent} labelled />
        <span className={styles.strong}>
          <Clipped>{repoLabel(session.repo)}</Clipped>
        </span>
        <span className={styles.branch}>
          <Clipped>{session.branch ?? 'No branch'}</Clipped>
        </span>
      </>
    ),
  };
  return usePathname() === path ? (
    <ViewLink {...link} aria-current={view.session === session.id} />
  ) : (
    <PageLink {...link} path={path} />
  );
}

function FlagCount({ count }: { count: number }): ReactNode {
  if (count === 0) return <span className="visually-hidden">None</span>;
  return (
    <span className={styles.flags}>
      <Flag size={11} fill="currentcolor" />
      {formatCount(count)}
    </span>
  );
}
