import type { SessionView } from '@burnwhy/contract';
import { memo, type ReactNode } from 'react';
import { cacheHitRate } from '../../format/metrics';
import { formatCompact, formatCount, formatPercent, plural, UNKNOWN } from '../../format/numbers';
import { modelLabel } from '../../identity/names';
import { Cost } from '../../ui/figures';
import styles from './header.module.css';
import { PlaceLink } from './place-link';

export const KeyFigures = memo(function KeyFigures({ view }: { view: SessionView }): ReactNode {
  const { total, score, peakContext } = view;
  return (
    <dl className={styles.figures}>
      <Figure label="Estimated cost">
        <PlaceLink to={{ find: 'cost' }} title="Go to the dearest turn">
          <Cost {...total} />
        </PlaceLink>
      </Figure>
      <Figure label="Score">
        <span title={score.reading}>{score.value}</span> <small>/ 100</small>
      </Figure>
      <Figure label="Prompts">
        <PlaceLink to={{ view: 'prompts' }} title="List the prompts">
          {formatCount(view.prompts)}
        </PlaceLink>
      </Figure>
      <Figure label="Tool calls">
        <PlaceLink to={{ find: 'tool' }} title="Go to the dearest call">
          {formatCount(view.toolCalls)}
        </PlaceLink>
      </Figure>
      <Figure label="Peak context">
        {peakContext === null ? (
          UNKNOWN
        ) : (
          <PlaceLink to={{ find: 'context' }} title="Go to the largest turn">
            {formatCompact(peakContext)}
          </PlaceLink>
        )}
      </Figure>
      <Figure label="Cache hits">
        <PlaceLink to={{ find: 'cache-rebuild' }} title="Go to the dearest cache miss">
          {formatPercent(cacheHitRate(total))}
        </PlaceLink>
      </Figure>
      <div className={styles.models}>
        <dt>Models</dt>
        <dd>
          <Models view={view} />
        </dd>
      </div>
    </dl>
  );
});

function Figure({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Models({ view: { models, fastTurns, efforts } }: { view: SessionView }): ReactNode {
  if (models.length === 0) return UNKNOWN;
  return (
    <ul>
      {models.map(({ model, turns }) => (
        <li key={model}>
          <PlaceLink to={{ find: `cost:${model}` }} title="Go to its dearest turn">
            {modelLabel(model)}
          </PlaceLink>{' '}
          <small>{plural(turns, 'turn')}</small>
        </li>
      ))}
      {fastTurns > 0 && (
        <li>
          Fast mode <small>{plural(fastTurns, 'turn')}</small>
        </li>
      )}
      {efforts.length > 0 && (
        <li>
          Effort <small>{efforts.join(', ')}</small>
        </li>
      )}
    </ul>
  );
}
