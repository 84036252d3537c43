import type { Severity } from '@burnwhy/contract';

/** `atLeast` names the filter that keeps a severity and those above it. */
export const SEVERITIES: Record<Severity, { label: string; atLeast: string }> = {
  info: { label: 'Info', atLeast: 'Any' },
  warning: { label: 'Warning', atLeast: 'Warning or worse' },
  critical: { label: 'Critical', atLeast: 'Critical' },
};
