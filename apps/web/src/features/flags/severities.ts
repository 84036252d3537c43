import type { Severity } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';

/** `atLeast` names the filter that keeps a severity and those above it. */
export const SEVERITIES: Record<Severity, { label: string; atLeast: string }> = {
  info: { label: t('Info'), atLeast: t('Any') },
  warning: { label: t('Warning'), atLeast: t('Warning or worse') },
  critical: { label: t('Critical'), atLeast: t('Critical') },
};
