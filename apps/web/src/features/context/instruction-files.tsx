import type { InstructionSet, RepoContext } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { agentName } from '@burnwhy/normalize/dialects';
import type { ReactNode } from 'react';
import { formatCount } from '../../format/numbers';
import { AgentMark } from '../../identity/agent-mark';
import { repoLabel } from '../../identity/names';
import { rich } from '../../language/rich';
import { Card } from '../../ui/card';
import { Clipped } from '../../ui/figures';
import styles from './context.module.css';

const FIRST_FILES = 5;

const LOADS = {
  always: t('Always on'),
  conditional: t('Conditional'),
  'on-demand': t('On demand'),
};

export function InstructionFiles({ repo, instructions }: RepoContext['repos'][number]): ReactNode {
  const hint = rich(
    'As each agent last found them. For advice, run <code>burnwhy audit context</code> in the repository.',
  );
  return (
    <Card title={t('Instruction files in {repo}', { repo: repoLabel(repo) })} hint={hint}>
      <div className={styles.sets}>
        {instructions.length === 0 && (
          <p className={styles.quiet}>{t('None have been reported.')}</p>
        )}
        {instructions.map((set) => (
          <AgentFiles key={set.agent} {...set} />
        ))}
      </div>
    </Card>
  );
}

function AgentFiles({ agent, alwaysOnChars, files }: InstructionSet): ReactNode {
  const rest = files.slice(FIRST_FILES);
  return (
    <div>
      <div className={styles.heading}>
        <h3>
          <AgentMark id={agent} /> {agentName(agent)}
        </h3>
        <p>
          {rich('<strong>{count, number}</strong> characters in every request', {
            count: alwaysOnChars,
          })}
        </p>
      </div>
      {files.length === 0 && <p className={styles.quiet}>{t('It loads no file from here.')}</p>}
      <Files files={files.slice(0, FIRST_FILES)} />
      {rest.length > 0 && (
        <details className={styles.more}>
          <summary>
            {t('{count, plural, one {# more file} other {# more files}}', { count: rest.length })}
          </summary>
          <Files files={rest} />
        </details>
      )}
    </div>
  );
}

function Files({ files }: Pick<InstructionSet, 'files'>): ReactNode {
  return (
    <ul className={styles.lines}>
      {files.map(({ path, load, chars }, index) => (
        <li key={index}>
          <Clipped>{path ?? t('A file whose name was not shared')}</Clipped>
          <span className={styles.load} data-load={load}>
            {LOADS[load]}
          </span>
          <strong>{formatCount(chars)}</strong>
        </li>
      ))}
    </ul>
  );
}
