import type { SessionDetail, SessionText } from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';
import { agentName } from '@burnwhy/normalize/dialects';
import type { ReactNode } from 'react';
import { Clipped, Moment } from '../../ui/figures';
import styles from './conversation.module.css';

type Entry = SessionText['entries'][number];

/** Prompts that nobody typed. */
const ORIGINS: Partial<Record<string, string>> = {
  agent: t('Task'),
  injected: t('Added by the agent'),
  instructions: t('Instructions'),
  summary: tAs('of a conversation', 'Summary'),
};

/** What the folded line of an entry is called. Null for what a person or the agent said. */
function asideOf({ field, origin, tool }: Entry): string | null {
  if (field === 'reply') return null;
  if (field === 'prompt') return ORIGINS[origin ?? ''] ?? null;
  if (field === 'thinking') return t('Thinking');
  return field === 'output' ? t('Result') : (tool ?? t('Tool call'));
}

export function ConversationEntry(props: { entry: Entry; session: SessionDetail }): ReactNode {
  const { entry, session } = props;
  const { field, thread, text, at } = entry;
  const aside = asideOf(entry);
  const cut = entry.cut && <p className={styles.quiet}>{t('The rest was too long to send.')}</p>;
  if (aside !== null) {
    return (
      <li className={styles.aside} data-subagent={thread !== null}>
        <details>
          <summary>
            <strong>{aside}</strong>
            <Clipped>{text.trimStart().slice(0, 200)}</Clipped>
          </summary>
          <pre>{text}</pre>
          {cut}
        </details>
      </li>
    );
  }
  const agent = thread === null ? agentName(session.agent) : t('Subagent');
  return (
    <li className={styles.message} data-field={field} data-subagent={thread !== null}>
      <p className={styles.speaker}>
        <strong>{field === 'prompt' ? session.owner.name : agent}</strong> <Moment at={at} />
      </p>
      <p className={styles.words}>{text}</p>
      {cut}
    </li>
  );
}
