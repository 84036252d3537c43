import type { SessionView } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { causeId, compareSessions, type Comparison, hasExpiredCalls } from '@burnwhy/sessions';
import { type ReactNode, useMemo } from 'react';
import { formatCompact, formatCount, formatUsd } from '../../format/numbers';
import { Loading } from '../../ui/states';
import { formatMs } from '../../format/times';
import { useSession } from '../session/api';
import { sessionHref } from '../session/links';
import styles from './compare.module.css';
import { causeName } from '../session/timeline/palette';
import { ContrastCard, type ContrastRow } from './contrast-card';
import { FilesCard } from './files-card';
import type { Side } from './side-card';

type Figure = Comparison['figures'][number];

const FORMATS: Record<Figure['unit'], ContrastRow['format']> = {
  usd: formatUsd,
  count: formatCount,
  tokens: formatCompact,
  ms: formatMs,
};

interface CardsProps extends Record<Side, SessionView> {
  ids: Record<Side, string>;
}

function Cards({ a, b, ids }: CardsProps): ReactNode {
  const comparison = useMemo(() => compareSessions(a, b), [a, b]);
  const { figures, causes, flags, tools, files } = comparison;
  const isExpired = useMemo(() => [a, b].some(hasExpiredCalls), [a, b]);
  const causesById = new Map([...a.causes, ...b.causes].map((cause) => [causeId(cause), cause]));
  const leadingTo = (find = 'cost'): ContrastRow['hrefs'] => ({
    a: sessionHref(ids.a, { find }),
    b: sessionHref(ids.b, { find }),
  });
  return (
    <div className={styles.pair}>
      <div className={styles.column}>
        <ContrastCard
          title={t('Figures')}
          hint={t('Each change is from A to B. Costs are estimates, not an invoice.')}
          heading={t('Figure')}
          rows={figures.map((figure) => ({ ...figure, format: FORMATS[figure.unit] }))}
          few={figures.length}
        />
        <ContrastCard
          title={t('Red flags')}
          heading={t('Flag')}
          rows={flags.map((flag) => ({
            ...flag,
            format: formatCount,
            hrefs: leadingTo(`flag:${flag.id}`),
          }))}
          oneScale
          empty={t('Neither session raised a flag')}
        />
      </div>
      <div className={styles.column}>
        <ContrastCard
          title={t('Where the money went')}
          hint={t('The greatest difference comes first.')}
          heading={t('Cause')}
          rows={causes.map((row) => {
            const cause = causesById.get(row.id);
            return {
              ...row,
              name: cause ? causeName(cause) : row.name,
              format: formatUsd,
              hrefs: leadingTo(cause && causeId(cause)),
            };
          })}
          oneScale
          empty={t('Causes are compared when both sessions have a price')}
        />
        <ContrastCard
          title={t('Tool calls')}
          heading={t('Tool')}
          rows={tools.map((tool) => ({
            ...tool,
            format: formatCount,
            hrefs: leadingTo(`tool:${tool.id}`),
          }))}
          oneScale
          empty={
            isExpired
              ? t('Tools and files are not compared once calls have expired')
              : t('Neither session called a tool')
          }
        />
      </div>
      {!isExpired && (
        <div className={styles.wide}>
          <FilesCard files={files} />
        </div>
      )}
    </div>
  );
}

export function Differences({ a, b }: { a: string; b: string }): ReactNode {
  const [ofA, ofB] = [useSession(a), useSession(b)];
  if (ofA.data && ofB.data) return <Cards a={ofA.data.view} b={ofB.data.view} ids={{ a, b }} />;
  // Each session's own card says why it could not be loaded.
  return !ofA.error && !ofB.error && <Loading height={480} />;
}
