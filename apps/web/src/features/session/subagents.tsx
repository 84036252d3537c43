import {
  groupsOf,
  maxBy,
  type SessionPage,
  type SessionView,
  type ThreadView,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { type AgentNode, agentTreeOf, threadName } from '@burnwhy/sessions';
import { type ReactNode, useMemo } from 'react';
import { callCount, turnCount } from '../../format/counts';
import { formatUsd } from '../../format/numbers';
import { ROW_STOP } from '../../keyboard/rows';
import { Card } from '../../ui/card';
import { Clipped, Cost } from '../../ui/figures';
import { FlagIcon } from '../flags/flag-icon';
import { inputLine } from './call-input';
import { formatMs } from '../../format/times';
import { PlaceLink } from './place-link';
import styles from './subagents.module.css';
import { isCounted } from './threads';
import { type TextRef, type Texts, useTexts } from './use-texts';

const TASK_CHARS = 400;

/** The call that started a subagent says what it was for. */
function taskOf(thread: ThreadView | undefined): TextRef | null {
  const { thread: parent = null, call } = thread?.spawnedBy ?? {};
  return call ? { thread: parent, key: call } : null;
}

export function Subagents({ id, page: { view } }: { id: string; page: SessionPage }): ReactNode {
  const tree = useMemo(() => agentTreeOf(view), [view]);
  const tasks = view.threads.flatMap((thread) => taskOf(thread) ?? []);
  const texts = useTexts(id, tasks, TASK_CHARS);
  return (
    <Card
      title={t('Subagents')}
      hint={t('Each under the agent that spawned it, with when it ran and its own cost.')}
      flush
    >
      <ul className={styles.tree}>
        <Agent node={tree} parent={null} view={view} texts={texts} />
      </ul>
    </Card>
  );
}

interface AgentProps {
  node: AgentNode;
  parent: string | null;
  view: SessionView;
  texts: Texts;
}

function Agent({ node, parent, view, texts }: AgentProps): ReactNode {
  const { thread: id, turn, calls, total, branchTotal, flags, children } = node;
  const thread = view.threads.find((one) => one.id === id);
  const task = taskOf(thread);
  const text = task && texts.of(task)?.text;
  return (
    <li>
      <div className={styles.agent}>
        <div className={styles.about}>
          <div className={styles.name}>
            <PlaceLink {...ROW_STOP} to={{ thread: id }}>
              {threadName(view, id)}
            </PlaceLink>
            {text && <Clipped>{inputLine(text)}</Clipped>}
          </div>
          <div className={styles.facts}>
            {turn !== null && (
              <PlaceLink to={{ thread: parent, turn }}>
                {t('Spawned in turn {turn}', { turn })}
              </PlaceLink>
            )}
            <span>{turnCount(total.requests)}</span>
            <span>{callCount(calls)}</span>
            <Flags flags={flags} />
          </div>
        </div>
        <Span thread={thread} view={view} />
        <div className={styles.cost}>
          <Cost {...total} />
          {children.length > 0 && (
            <small>{t('{cost} in all', { cost: formatUsd(branchTotal.usd) })}</small>
          )}
        </div>
      </div>
      {children.length > 0 && (
        <ul>
          {children.map((child) => (
            <Agent key={child.thread} node={child} parent={id} view={view} texts={texts} />
          ))}
        </ul>
      )}
    </li>
  );
}

/** One link for each kind, to the dearest of that kind. */
function Flags({ flags }: Pick<AgentNode, 'flags'>): ReactNode {
  return groupsOf(flags.filter(isCounted), ({ kind }) => kind).map((alike) => {
    const dearest = maxBy(alike, ({ usd }) => usd ?? 0) ?? alike[0];
    const { kind, title, severity, thread, turns } = dearest;
    return (
      <PlaceLink key={kind} to={{ thread, turn: turns.first }} className={styles.flag}>
        <FlagIcon kind={kind} severity={severity} />
        {alike.length > 1 ? `${title} ×${alike.length}` : title}
      </PlaceLink>
    );
  });
}

/** When it ran, within the whole session. */
function Span({ thread, view }: { thread?: ThreadView; view: SessionView }): ReactNode {
  const own = thread?.turns.filter(({ inherited }) => !inherited) ?? [];
  const [first, last] = [own[0], own.at(-1)];
  if (!first || !last) return <div className={styles.span} />;
  const duration = Math.max(0, (last.events.at(-1)?.at ?? last.at) - first.at);
  const share = (ms: number): string =>
    `${(100 * Math.max(0, ms)) / (view.lastActiveAt - view.startedAt || 1)}%`;
  return (
    <div className={styles.span}>
      <div>
        <span style={{ marginLeft: share(first.at - view.startedAt), width: share(duration) }} />
      </div>
      <small>{formatMs(duration)}</small>
    </div>
  );
}
