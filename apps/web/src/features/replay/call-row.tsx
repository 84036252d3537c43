import type { CallEvent, ToolCategory } from '@burnwhy/contract';
import { inert } from '@burnwhy/sessions';
import {
  Bot,
  FilePenLine,
  FileText,
  Globe,
  ListChecks,
  type LucideIcon,
  Plug,
  Search,
  Sparkles,
  SquareTerminal,
  Timer,
  Wrench,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { charCount } from '../../format/counts';
import type { Texts } from '../session/use-texts';
import { CallDetails } from './call-details';
import { outcomeOf, subjectOf } from '../session/call-wording';
import { formatMs } from '../../format/times';
import { Row } from './row';
import styles from './row.module.css';

const ICONS: Record<ToolCategory, LucideIcon> = {
  read: FileText,
  search: Search,
  edit: FilePenLine,
  shell: SquareTerminal,
  poll: Timer,
  web: Globe,
  mcp: Plug,
  subagent: Bot,
  skill: Sparkles,
  plan: ListChecks,
  other: Wrench,
};

interface CallRowProps {
  call: CallEvent;
  texts: Texts;
  isTarget: boolean;
}

/** A call, paired with its result. */
export function CallRow({ call, texts, isTarget }: CallRowProps): ReactNode {
  const { tool, category, thread, failed, result } = call;
  const outcome = outcomeOf(call);
  const { chars = null, durationMs = null } = result ?? {};
  const complaint = failed && result ? texts.of({ thread, key: result.key }) : undefined;
  const title = (
    <>
      <span className={styles.name}>{tool}</span>
      <span className={styles.subject}>{subjectOf(call, texts.of(call)?.text)}</span>
      {outcome && <span className={styles.outcome}>{outcome}</span>}
      <span className={styles.figure}>{chars !== null && charCount(chars)}</span>
      <span className={styles.figure}>{durationMs !== null && formatMs(durationMs)}</span>
    </>
  );
  return (
    <Row
      event={call}
      isTarget={isTarget}
      icon={ICONS[category]}
      tone={failed ? 'bad' : undefined}
      title={title}
      details={<CallDetails call={call} />}
    >
      {complaint && <p className={styles.excerpt}>{inert(complaint.text).trim()}</p>}
    </Row>
  );
}
