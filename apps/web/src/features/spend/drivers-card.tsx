import {
  causeKindSchema,
  type Driver,
  periodBefore,
  type SpendChange,
  sumOf,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { useTeam } from '../../api/team';
import { Waterfall, type WaterfallStep } from '../../charts/waterfall';
import { formatPeriod } from '../../format/dates';
import { keyOf } from '../../identity/names';
import { Headline } from '../../report/headline';
import { Card } from '../../ui/card';
import { useShowAll } from '../../ui/show-all';
import { Loaded } from '../../ui/states';
import { SessionsLink, ViewLink } from '../../view/links';
import type { ViewChange } from '../../view/params';
import { useScope } from '../../view/use-view';
import styles from './spend.module.css';

const LEADING_DRIVERS = 6;

export function DriversCard(): ReactNode {
  const query = useQuery(queries.spendChange(useScope().filters));
  const drivers = query.data?.before ? query.data.drivers : [];
  const { limit, toggle } = useShowAll('driver', drivers.length, LEADING_DRIVERS);
  return (
    <Card title={t('Why spend changed')} action={toggle} flush>
      <Loaded query={query} height={540}>
        {(change) => (
          <>
            <div className={styles.headline}>
              <Headline>{change.headline}</Headline>
            </div>
            {drivers.length > 0 && <Drivers change={change} limit={limit} />}
          </>
        )}
      </Loaded>
    </Card>
  );
}

function sessionsOf({ kind, name, repo, model, clientVersion }: Driver): ViewChange {
  const cause = causeKindSchema.safeParse(kind).data;
  // A driver that names no place keeps the page's own filters.
  return {
    ...(cause && { cause, causeName: name }),
    ...(repo && { repo }),
    ...(model && { model }),
    clientVersion,
  };
}

function stepOf(driver: Driver): WaterfallStep {
  return {
    id: keyOf(driver),
    label: driver.label,
    detail: driver.summary,
    usd: driver.usd,
    link: (props) => <SessionsLink {...props} change={sessionsOf(driver)} />,
  };
}

function restOf(drivers: Driver[]): WaterfallStep {
  return {
    id: 'rest',
    label: t('Everything else'),
    detail: t('The sum of {count, plural, one {# smaller driver} other {# smaller drivers}}.', {
      count: drivers.length,
    }),
    usd: sumOf(drivers, ({ usd }) => usd),
    link: (props) => <ViewLink {...props} change={{ expand: 'driver' }} />,
  };
}

function Drivers({ change, limit }: { change: SpendChange; limit: number }): ReactNode {
  const { today } = useTeam().status;
  const { period } = useScope();
  const { before, after, drivers } = change;
  const rest = drivers.slice(limit);
  return (
    <Waterfall
      label={t('Drivers')}
      start={{
        label: t('Previous period'),
        detail: formatPeriod(periodBefore(period), today),
        usd: before,
      }}
      steps={[...drivers.slice(0, limit).map(stepOf), ...(rest.length > 0 ? [restOf(rest)] : [])]}
      end={{
        label: t('This period'),
        detail: formatPeriod(period, today),
        usd: after,
      }}
    />
  );
}
