import type { AppliedFix, Effect } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { useUndoFix } from '../../api/mutations';
import { useTeam } from '../../api/team';
import { formatDay, formatPeriod } from '../../format/dates';
import { formatUsdEach } from '../../format/numbers';
import { repoLabel } from '../../identity/names';
import { Confirm } from '../../ui/confirm';
import { SessionsLink } from '../../view/links';
import styles from './applied-fix.module.css';
import { SavingMark } from './saving-mark';

const VERDICTS: Record<Effect['verdict'], string> = {
  'too-few': t('Too few to tell'),
  lower: t('Cost fell'),
  unchanged: t('No clear change'),
  higher: t('Cost rose'),
};

export function AppliedFixItem({ fix }: { fix: AppliedFix }): ReactNode {
  const { today } = useTeam().status;
  const undo = useUndoFix();
  const { id, kind, title, repo, appliedOn, canUndo, periods, effect } = fix;
  const day = formatDay(appliedOn, today);
  const applied =
    repo === null
      ? t('Applied {day} everywhere', { day })
      : t('Applied {day} in {repo}', { day, repo: repoLabel(repo) });
  return (
    <li className={styles.fix}>
      <SavingMark kind={kind} />
      <div className={styles.text}>
        <h3>
          {title}{' '}
          <span className={styles.verdict} data-verdict={effect.verdict}>
            {VERDICTS[effect.verdict]}
          </span>
        </h3>
        <small>
          {periods.after.to < today
            ? applied
            : t('{applied}. Measuring until {day}', {
                applied,
                day: formatDay(periods.after.to, today),
              })}
        </small>
        <p>{effect.summary}</p>
      </div>
      <div className={styles.samples}>
        <Sample fix={fix} side="before" />
        <Sample fix={fix} side="after" />
      </div>
      <div className={styles.undo}>
        {canUndo && (
          <Confirm
            verb={t('Undo')}
            label={t('Undo “{name}”', { name: title })}
            question={t('Undo “{name}”?', { name: title })}
            consequence={t(
              'This removes the mark and its measurement. It changes no agent’s settings.',
            )}
            busy={undo.isPending}
            onConfirm={() => undo.mutateAsync(id)}
          />
        )}
      </div>
    </li>
  );
}

interface SampleProps {
  fix: AppliedFix;
  side: 'before' | 'after';
}

function Sample({ fix: { repo, periods, effect }, side }: SampleProps): ReactNode {
  const { today } = useTeam().status;
  const { usdPerRequest, totalUsdPerRequest, requests, sessions } = effect[side];
  const period = formatPeriod(periods[side], today);
  return (
    <SessionsLink change={{ ...periods[side], repo, agent: null, model: null, squad: null }}>
      <small>
        {side === 'before' ? t('Before, {period}', { period }) : t('After, {period}', { period })}
      </small>
      <span>
        <strong>{formatUsdEach(usdPerRequest)}</strong> <small>{t('a request')}</small>
      </span>
      <small>
        {t(
          '{requests, plural, one {# request} other {# requests}}, {sessions, plural, one {# session} other {# sessions}}',
          { requests, sessions },
        )}
      </small>
      {totalUsdPerRequest !== null && (
        <small>{t('All causes: {amount}', { amount: formatUsdEach(totalUsdPerRequest) })}</small>
      )}
    </SessionsLink>
  );
}
