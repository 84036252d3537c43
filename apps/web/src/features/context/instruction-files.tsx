import type { InstructionSet, RepoContext } from '@burnwhy/contract';
import { agentName } from '@burnwhy/normalize/dialects';
import type { ReactNode } from 'react';
import { formatCount, plural } from '../../format/numbers';
import { AgentMark } from '../../identity/agent-mark';
import { repoLabel } from '../../identity/names';
import { Card } from '../../ui/card';
import { Clipped } from '../../ui/figures';
import styles from './context.module.css';

const FIRST_FILES = 5;

const LOADS = { always: 'Always on', conditional: 'Conditional', 'on-demand': 'On demand' };

export function InstructionFiles({ repo, instructions }: RepoContext['repos'][number]): ReactNode {
  const hint = (
    <>
      As each agent last found them. For advice, run <code>burnwhy audit context</code> in the
      repository.
    </>
  );
  return (
    <Card title={`Instruction files in ${repoLabel(repo)}`} hint={hint}>
      <div className={styles.sets}>
        {instructions.length === 0 && <p className={styles.quiet}>None have been reported.</p>}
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
          <strong>{formatCount(alwaysOnChars)}</strong> characters in every request
        </p>
      </div>
      {files.length === 0 && <p className={styles.quiet}>It loads no file from here.</p>}
      <Files files={files.slice(0, FIRST_FILES)} />
      {rest.length > 0 && (
        <details className={styles.more}>
          <summary>{plural(rest.length, 'more file')}</summary>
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
          <Clipped>{path ?? 'A file whose name was not shared'}</Clipped>
          <span className={styles.load} data-load={load}>
            {LOADS[load]}
          </span>
          <strong>{formatCount(chars)}</strong>
        </li>
      ))}
    </ul>
  );
}
