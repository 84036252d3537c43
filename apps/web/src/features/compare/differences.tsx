import type { SessionView } from '@burnwhy/contract';
import { compareSessions, type Comparison } from '@burnwhy/sessions';
import { type ReactNode, useMemo } from 'react';
import { formatCompact, formatCount, formatUsd } from '../../format/numbers';
import { Loading } from '../../ui/states';
import { formatMs } from '../../format/times';
import { useSession } from '../session/api';
import styles from './compare.module.css';
import { ContrastCard, type ContrastRow } from './contrast-card';
import { FilesCard } from './files-card';

type Figure = Comparison['figures'][number];

const FORMATS: Record<Figure['unit'], ContrastRow['format']> = {
  usd: formatUsd,
  count: formatCount,
  tokens: formatCompact,
  ms: formatMs,
};

function Cards({ a, b }: { a: SessionView; b: SessionView }): ReactNode {
  const comparison = useMemo(() => compareSessions(a, b), [a, b]);
  const { figures, causes, flags, tools, files } = comparison;
  return (
    <div className={styles.pair}>
      <div className={styles.column}>
        <ContrastCard
          title="Figures"
          hint="Each change is from A to B. Costs are estimates, not an invoice."
          heading="Figure"
          rows={figures.map((figure) => ({ ...figure, format: FORMATS[figure.unit] }))}
          few={figures.length}
        />
        <ContrastCard
          title="Red flags"
          heading="Flag"
          rows={flags.map((flag) => ({ ...flag, format: formatCount }))}
          oneScale
          empty="Neither session raised a flag"
        />
      </div>
      <div className={styles.column}>
        <ContrastCard
          title="Where the money went"
          hint="The greatest difference comes first."
          heading="Cause"
          rows={causes.map((cause) => ({ ...cause, format: formatUsd }))}
          oneScale
          empty="Causes are compared when both sessions have a price"
        />
        <ContrastCard
          title="Tool calls"
          heading="Tool"
          rows={tools.map((tool) => ({ ...tool, format: formatCount }))}
          oneScale
          empty="Neither session called a tool"
        />
      </div>
      <div className={styles.wide}>
        <FilesCard files={files} />
      </div>
    </div>
  );
}

export function Differences({ a, b }: { a: string; b: string }): ReactNode {
  const [ofA, ofB] = [useSession(a), useSession(b)];
  if (ofA.data && ofB.data) return <Cards a={ofA.data.view} b={ofB.data.view} />;
  // Each session's own card says why it could not be loaded.
  return !ofA.error && !ofB.error && <Loading height={480} />;
}
