import type { FlagKind, Severity } from '@burnwhy/contract';
import {
  Ban,
  CircleX,
  ClipboardPaste,
  CloudOff,
  DatabaseZap,
  FilePenLine,
  Hourglass,
  type LucideIcon,
  Regex,
  Repeat2,
  ScrollText,
  SignalLow,
  Split,
  SquareTerminal,
  Timer,
  TrendingUp,
  Weight,
} from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './flag-item.module.css';

const ICONS: Record<FlagKind, LucideIcon> = {
  loop: Repeat2,
  polling: Timer,
  'error-streak': CircleX,
  'thrashing-command': SquareTerminal,
  'file-churn': FilePenLine,
  'context-bloat': Weight,
  'token-spike': TrendingUp,
  'cache-thrash': DatabaseZap,
  'oversized-prompt': ClipboardPaste,
  'instruction-bloat': ScrollText,
  'intent-drift': Split,
  'low-signal': SignalLow,
  refusal: Ban,
  'stalled-call': Hourglass,
  'api-error': CloudOff,
  custom: Regex,
};

export function FlagIcon({ kind, severity }: { kind: FlagKind; severity?: Severity }): ReactNode {
  const Icon = ICONS[kind];
  return <Icon size={15} className={styles.icon} data-severity={severity} />;
}
