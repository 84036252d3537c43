import type { SessionList } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import clsx from 'clsx';
import { ChartColumnBig, Flag } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { type ReactNode, useMemo } from 'react';
import { formatCompact, formatCount, UNKNOWN } from '../../format/numbers';
import { PAGES } from '../../frame/pages';
import { AgentMark } from '../../identity/agent-mark';
import { modelLabel, repoLabel } from '../../identity/names';
import { ROW_STOP } from '../../keyboard/rows';
import { buttonClass } from '../../ui/button';
import { type Column, DataTable } from '../../ui/data-table';
import { Clipped, Cost, Moment } from '../../ui/figures';
import { RowTitle } from '../../ui/row-title';
import { PageLink, ViewLink } from '../../view/links';
import type { View } from '../../view/params';
import { useView } from '../../view/use-view';
import { Labels } from '../notes/labels';
import { figureOfList } from '../session/figure-of-list';
import { sessionHref } from '../session/links';
import { ownerLabel } from './owner-label';
import styles from './session-table.module.css';

type Session = SessionList['sessions'][number];

const COLUMNS: Column<Session>[] = [
  {
    header: t('Session'),
    meta: { kind: 'main' },
    cell: ({ row }) => <SessionLink session={row.original} />,
  },
  {
    header: t('Model'),
    meta: { needs: 'wide' },
    cell: ({ row: { original } }) => (
      <div className={styles.model}>
        <Clipped>{original.model === null ? UNKNOWN : modelLabel(original.model)}</Clipped>
      </div>
    ),
  },
  {
    header: t('Requests'),
    meta: { kind: 'number', needs: 'wide' },
    cell: ({ row }) => formatCount(row.original.total.requests),
  },
  {
    header: t('Peak context'),
    meta: { kind: 'number', needs: 'medium', sort: 'context' },
    cell: ({ row }) => formatCompact(row.original.peakContext),
  },
  {
    header: t('Flags'),
    meta: { kind: 'number', needs: 'medium', sort: 'flags' },
    cell: ({ row }) => <FlagCount count={row.original.flagCount} />,
  },
];

const TIMELINE: Column<Session> = {
  id: 'timeline',
  header: () => <span className="visually-hidden">{t('Timeline')}</span>,
  cell: ({ row }) => <TimelineLink id={row.original.id} />,
};

/** With a part to show, a narrow table has no room for the time. */
function lastColumns(part: string | null): Column<Session>[] {
  const active: Column<Session> = {
    header: t('Last active'),
    meta: { kind: 'number', sort: 'recent', needs: part ? 'medium' : undefined },
    cell: ({ row }) => <Moment at={row.original.lastActiveAt} />,
  };
  const cost: Column<Session> = {
    header: t('Cost'),
    meta: { kind: part ? 'number' : 'total', sort: 'cost' },
    cell: ({ row }) => <Cost {...row.original.total} />,
  };
  if (!part) return [active, cost];
  return [
    active,
    cost,
    {
      header: part,
      meta: { kind: 'total', sort: 'part' },
      cell: ({ row }) => <Cost usd={row.original.partUsd} />,
    },
  ];
}

interface SessionTableProps {
  sessions: Session[];
  sort?: View['sort'];
  /** The title of a column for each session's part in the figure that led here. */
  part?: string | null;
}

export function SessionTable({ sessions, sort, part = null }: SessionTableProps): ReactNode {
  // New columns would remake every cell, and take the focus from its link.
  const columns = useMemo(() => [...COLUMNS, ...lastColumns(part), TIMELINE], [part]);
  return (
    <DataTable
      label={t('Sessions')}
      columns={columns}
      rows={sessions}
      idOf={({ id }) => id}
      sort={sort}
    />
  );
}

function detailOf({ owner, labels, repo, branch }: Session): string {
  const parts = [
    !owner.isViewer && ownerLabel(owner),
    labels.name !== null && repoLabel(repo),
    branch ?? t('No branch'),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** In a list that explains a figure, it leads to the turn with the largest part in that. */
function TimelineLink({ id }: { id: string }): ReactNode {
  const find = figureOfList(useView()[0]);
  const label = find === null ? t('Open the timeline') : t('Go to the turn');
  return (
    <Link
      href={sessionHref(id, { find })}
      prefetch={false}
      aria-label={label}
      title={label}
      className={clsx(buttonClass('icon'), styles.timeline)}
    >
      <ChartColumnBig size={15} />
    </Link>
  );
}

function SessionLink({ session }: { session: Session }): ReactNode {
  const [view] = useView();
  const { path } = PAGES.sessions;
  const link = {
    ...ROW_STOP,
    change: { session: session.id },
    children: (
      <RowTitle
        mark={<AgentMark id={session.agent} labelled />}
        title={session.labels.name ?? repoLabel(session.repo)}
        detail={detailOf(session)}
        badge={
          <>
            {session.shared && <span className={styles.shared}>{t('Shared')}</span>}
            <Labels {...session.labels} />
          </>
        }
      />
    ),
  };
  return usePathname() === path ? (
    <ViewLink {...link} aria-current={view.session === session.id} />
  ) : (
    <PageLink {...link} path={path} />
  );
}

function FlagCount({ count }: { count: number }): ReactNode {
  if (count === 0) return <span className="visually-hidden">{t('None')}</span>;
  return (
    <span className={styles.flags}>
      <Flag size={11} fill="currentcolor" />
      {formatCount(count)}
    </span>
  );
}
