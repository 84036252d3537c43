import type { SessionView } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { memo, type ReactNode } from 'react';
import { turnCount } from '../../format/counts';
import { cacheHitRate } from '../../format/metrics';
import { formatCompact, formatCount, formatPercent, UNKNOWN } from '../../format/numbers';
import { modelLabel } from '../../identity/names';
import { Cost } from '../../ui/figures';
import styles from './header.module.css';
import { PlaceLink } from './place-link';

export const KeyFigures = memo(function KeyFigures({ view }: { view: SessionView }): ReactNode {
  const { total, score, peakContext } = view;
  return (
    <dl className={styles.figures}>
      <Figure label={t('Estimated cost')}>
        <PlaceLink to={{ find: 'cost' }} title={t('Go to the dearest turn')}>
          <Cost {...total} />
        </PlaceLink>
      </Figure>
      <Figure label={t('Score')}>
        <span title={score.reading}>{score.value}</span> <small>/ 100</small>
      </Figure>
      <Figure label={t('Prompts')}>
        <PlaceLink to={{ view: 'prompts' }} title={t('List the prompts')}>
          {formatCount(view.prompts)}
        </PlaceLink>
      </Figure>
      <Figure label={t('Tool calls')}>
        <PlaceLink to={{ find: 'tool' }} title={t('Go to the dearest call')}>
          {formatCount(view.toolCalls)}
        </PlaceLink>
      </Figure>
      <Figure label={t('Peak context')}>
        {peakContext === null ? (
          UNKNOWN
        ) : (
          <PlaceLink to={{ find: 'context' }} title={t('Go to the largest turn')}>
            {formatCompact(peakContext)}
          </PlaceLink>
        )}
      </Figure>
      <Figure label={t('Cache hits')}>
        <PlaceLink to={{ find: 'cache-rebuild' }} title={t('Go to the dearest cache miss')}>
          {formatPercent(cacheHitRate(total))}
        </PlaceLink>
      </Figure>
      <div className={styles.models}>
        <dt>{t('Models')}</dt>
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
          <PlaceLink to={{ find: `cost:${model}` }} title={t('Go to its dearest turn')}>
            {modelLabel(model)}
          </PlaceLink>{' '}
          <small>{turnCount(turns)}</small>
        </li>
      ))}
      {fastTurns > 0 && (
        <li>
          {t('Fast mode')} <small>{turnCount(fastTurns)}</small>
        </li>
      )}
      {efforts.length > 0 && (
        <li>
          {t('Effort')} <small>{efforts.join(', ')}</small>
        </li>
      )}
    </ul>
  );
}
