import { type SessionPage, type SessionView, SEVERITY_WORDS } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { filesOf, threadName, toolsOf } from '@burnwhy/sessions';
import { memo, type ReactNode } from 'react';
import { callCount, editCount } from '../../../format/counts';
import { formatUsd } from '../../../format/numbers';
import { Clipped, Swatch } from '../../../ui/figures';
import { FlagCost } from '../../flags/flag-cost';
import { FlagIcon } from '../../flags/flag-icon';
import { SessionScore } from '../../sessions/session-score';
import { NoText } from '../no-text';
import { PlaceLink } from '../place-link';
import { isCounted } from '../threads';
import type { Palette } from '../timeline/palette';
import { useFileNames } from '../use-file-names';
import { Breakdown } from './breakdown';
import { Few } from './few';
import styles from './panel.module.css';

interface OverviewProps {
  id: string;
  page: SessionPage;
  palette: Palette;
}

/** Every row leads to the turn that had most to do with it. */
export const SessionOverview = memo(function SessionOverview(props: OverviewProps): ReactNode {
  const { id, page, palette } = props;
  const { view } = page;
  const causes = view.causes.map((cause) => ({ ...cause, value: cause.usd }));
  return (
    <>
      <header className={styles.heading}>
        <div>
          <h2>{t('Whole session')}</h2>
          <p className={styles.quiet}>{t('Select a turn to dissect it. The arrow keys step.')}</p>
        </div>
      </header>
      {!page.hasText && page.sharing && (
        <section>
          <NoText page={page} />
        </section>
      )}
      <Flags view={view} />
      <Breakdown
        title={t('Where the money went')}
        parts={causes}
        format={formatUsd}
        palette={palette}
        linked
      />
      <Tools view={view} palette={palette} />
      <Files id={id} view={view} />
      <SessionScore score={view.score} />
    </>
  );
});

function Flags({ view }: { view: SessionView }): ReactNode {
  const flags = view.threads
    .flatMap((thread) => thread.flags)
    .sort((a, b) => Number(isCounted(b)) - Number(isCounted(a)) || (b.usd ?? 0) - (a.usd ?? 0));
  const rows = flags.map(({ key, kind, title, severity, dismissed, thread, turns, usd }) => (
    <li key={key}>
      <PlaceLink to={{ thread, turn: turns.first }}>
        <FlagIcon kind={kind} severity={dismissed ? undefined : severity} />
        <span className={styles.name}>{title}</span>
        <span className="visually-hidden">{SEVERITY_WORDS[severity]}</span>
        <small>
          {dismissed && `${t('Dismissed')} · `}
          {thread !== null && `${threadName(view, thread)} · `}
          {t('Turn {turn}', { turn: turns.first })}
        </small>
        <span className={styles.value}>
          <FlagCost usd={usd} />
        </span>
      </PlaceLink>
    </li>
  ));
  return (
    <section>
      <h3>{t('Red flags')}</h3>
      {rows.length === 0 ? (
        <p className={styles.quiet}>{t('None in this session.')}</p>
      ) : (
        <Few
          rows={rows}
          more={(count) => t('{count, plural, one {# more flag} other {# more flags}}', { count })}
        />
      )}
    </section>
  );
}

function Tools({ view, palette }: { view: SessionView; palette: Palette }): ReactNode {
  const rows = toolsOf(view).map(({ tool, calls, failures, usd }) => (
    <li key={tool}>
      <PlaceLink to={{ find: `tool:${tool}`, only: `tool:${tool}` }}>
        <Swatch color={palette.toolColor(tool)} />
        <Clipped>{tool}</Clipped>
        <small>
          {callCount(calls)}
          {failures > 0 && (
            <span className={styles.bad}>
              {' '}
              · {t('{count, number} failed', { count: failures })}
            </span>
          )}
        </small>
        <span className={styles.value} title={t('What its results cost to carry')}>
          <FlagCost usd={usd} />
        </span>
      </PlaceLink>
    </li>
  ));
  if (rows.length === 0) return null;
  return (
    <section>
      <h3>{t('Tools')}</h3>
      <Few
        rows={rows}
        more={(count) => t('{count, plural, one {# more tool} other {# more tools}}', { count })}
      />
    </section>
  );
}

function Files({ id, view }: { id: string; view: SessionView }): ReactNode {
  const nameOf = useFileNames(id, view);
  const rows = filesOf(view)
    .filter(({ edits }) => edits > 0)
    .map((file) => ({ ...file, path: nameOf(file) }))
    .map(({ fingerprint, path, edits }) => (
      <li key={fingerprint}>
        <PlaceLink to={{ find: `file:${fingerprint}` }}>
          <span className={styles.path} title={path}>
            <bdi>{path}</bdi>
          </span>
          <span className={styles.value}>{editCount(edits)}</span>
        </PlaceLink>
      </li>
    ));
  if (rows.length === 0) return null;
  return (
    <section>
      <h3>{t('Most edited files')}</h3>
      <Few
        rows={rows}
        more={(count) => t('{count, plural, one {# more file} other {# more files}}', { count })}
      />
    </section>
  );
}
