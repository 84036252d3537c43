import { type CauseKind, type CauseSpend, sumOf } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import {
  CircleHelp,
  FoldVertical,
  History,
  type LucideIcon,
  MessageSquare,
  PenLine,
  Power,
  RefreshCw,
  Wrench,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { changeOf } from '../../format/metrics';
import { formatPercent } from '../../format/numbers';
import { causeTitle, keyOf } from '../../identity/names';
import { ROW_STOP } from '../../keyboard/rows';
import { BarList, BarRow } from '../../ui/bar-list';
import { Card } from '../../ui/card';
import { Clipped, Cost, Delta } from '../../ui/figures';
import { useShowAll } from '../../ui/show-all';
import { Empty, Loaded } from '../../ui/states';
import { SessionsLink } from '../../view/links';
import { useScope } from '../../view/use-view';

const LEADING_CAUSES = 8;

const ICONS: Record<CauseKind, LucideIcon> = {
  startup: Power,
  prompts: MessageSquare,
  replies: History,
  tool: Wrench,
  summary: FoldVertical,
  'cache-rebuild': RefreshCw,
  output: PenLine,
  unrecorded: CircleHelp,
};

export function CausesCard(): ReactNode {
  const query = useQuery({
    ...queries.causes(useScope().filters),
    select: ({ causes }) => causes.filter(({ usd }) => usd > 0),
  });
  const { limit, toggle } = useShowAll('cause', query.data?.length ?? 0, LEADING_CAUSES);
  return (
    <Card
      title={t('Cost by cause')}
      hint={t('What the requests carried. It adds up to the spend.')}
      action={toggle}
      flush
    >
      <Loaded query={query} height={372}>
        {(causes) => <Causes causes={causes} limit={limit} />}
      </Loaded>
    </Card>
  );
}

function Causes({ causes, limit }: CauseSpend & { limit: number }): ReactNode {
  const { comparable } = useScope();
  const total = sumOf(causes, ({ usd }) => usd);
  if (causes.length === 0) return <Empty title={t('No priced usage in this period')} />;
  return (
    <BarList>
      {causes.slice(0, limit).map((cause) => {
        const { kind, name, usd, previousUsd } = cause;
        const Icon = ICONS[kind];
        return (
          <SessionsLink key={keyOf(cause)} {...ROW_STOP} change={{ cause: kind, causeName: name }}>
            <BarRow
              mark={<Icon size={14} color="var(--text-muted)" />}
              label={<Clipped>{causeTitle(cause)}</Clipped>}
              detail={formatPercent(usd / total)}
              bar={{ share: usd / total, color: 'var(--series-1)' }}
              value={<Cost usd={usd} />}
              delta={comparable && <Delta change={changeOf(usd, previousUsd)} good="down" />}
            />
          </SessionsLink>
        );
      })}
    </BarList>
  );
}
