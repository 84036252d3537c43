import type { AppliedFix, Effect } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { useUndoFix } from '../../api/mutations';
import { useTeam } from '../../api/team';
import { formatDay, formatPeriod } from '../../format/dates';
import { formatUsdEach, plural } from '../../format/numbers';
import { repoLabel } from '../../identity/names';
import { Confirm } from '../../ui/confirm';
import { SessionsLink } from '../../view/links';
import styles from './applied-fix.module.css';
import { SavingMark } from './saving-mark';

const VERDICTS: Record<Effect['verdict'], string> = {
  'too-few': 'Too few to tell',
  lower: 'Cost fell',
  unchanged: 'No clear change',
  higher: 'Cost rose',
};

export function AppliedFixItem({ fix }: { fix: AppliedFix }): ReactNode {
  const { today } = useTeam().status;
  const undo = useUndoFix();
  const { id, kind, title, repo, appliedOn, canUndo, periods, effect } = fix;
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
          Applied {formatDay(appliedOn, today)}{' '}
          {repo === null ? 'everywhere' : `in ${repoLabel(repo)}`}
          {periods.after.to >= today && `. Measuring until ${formatDay(periods.after.to, today)}`}
        </small>
        <p>{effect.summary}</p>
      </div>
      <div className={styles.samples}>
        <Sample fix={fix} side="before" label="Before" />
        <Sample fix={fix} side="after" label="After" />
      </div>
      <div className={styles.undo}>
        {canUndo && (
          <Confirm
            verb={t('Undo')}
            label={t('Undo “{name}”', { name: title })}
            question={t('Undo “{name}”?', { name: title })}
            consequence="This removes the mark and its measurement. It changes no agent’s settings."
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
  label: string;
}

function Sample({ fix: { repo, periods, effect }, side, label }: SampleProps): ReactNode {
  const { today } = useTeam().status;
  const { usdPerRequest, totalUsdPerRequest, requests, sessions } = effect[side];
  return (
    <SessionsLink change={{ ...periods[side], repo, agent: null, model: null, squad: null }}>
      <small>
        {label}, {formatPeriod(periods[side], today)}
      </small>
      <span>
        <strong>{formatUsdEach(usdPerRequest)}</strong> <small>a request</small>
      </span>
      <small>
        {plural(requests, 'request')}, {plural(sessions, 'session')}
      </small>
      {totalUsdPerRequest !== null && (
        <small>All causes: {formatUsdEach(totalUsdPerRequest)}</small>
      )}
    </SessionsLink>
  );
}
