import { type Evidence, type FixStep, OTHER, type Saving } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { agentName } from '@burnwhy/normalize/dialects';
import { Scale, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { tokenCount } from '../../format/counts';
import { formatCount, formatUsd } from '../../format/numbers';
import { AgentMark } from '../../identity/agent-mark';
import { buttonClass } from '../../ui/button';
import { Snippet } from '../../ui/command';
import { SessionsLink } from '../../view/links';
import { MarkApplied } from './mark-applied';
import styles from './saving-details.module.css';

const FORMATS: Record<Evidence['unit'], (value: number) => string> = {
  count: formatCount,
  tokens: tokenCount,
  usd: formatUsd,
};

export function SavingDetails({ saving }: { saving: Saving }): ReactNode {
  const { kind, name, title, summary, evidence, assumption, steps } = saving;
  return (
    <section aria-label={t('The open fix')} className={styles.details}>
      <header>
        <h3>{title}</h3>
        <p>{summary}</p>
      </header>
      <dl className={styles.evidence}>
        {evidence.map(({ label, value, unit }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{FORMATS[unit](value)}</dd>
          </div>
        ))}
      </dl>
      <p className={styles.assumption}>
        {assumption ? <Scale size={14} /> : <ShieldCheck size={14} color="var(--good)" />}
        {assumption ?? t('Assumes nothing: the model would see and do just the same.')}
      </p>
      {steps.map((step) => (
        <Step key={step.agent} {...step} />
      ))}
      {name !== OTHER && (
        <footer>
          <MarkApplied saving={saving} />
          <SessionsLink
            change={{ saving: kind, savingName: name }}
            className={buttonClass('outline')}
          >
            {t('Sessions behind it')}
          </SessionsLink>
        </footer>
      )}
    </section>
  );
}

function Step({ agent, file, text, note }: FixStep): ReactNode {
  return (
    <div className={styles.step}>
      <h4>
        {agent === null ? (
          t('Give your agent this task')
        ) : (
          <>
            <AgentMark id={agent} />
            {agentName(agent)} <code>{file}</code>
          </>
        )}
      </h4>
      <Snippet kind={agent === null ? 'task' : 'setting'}>{text}</Snippet>
      {note && <p>{note}</p>}
    </div>
  );
}
