import { type CauseKind, OTHER } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { Cause } from './causes';

const LABELS: Record<CauseKind, () => string> = {
  startup: () => t('startup context'),
  prompts: () => t('prompts'),
  replies: () => t('earlier replies'),
  tool: () => t('results of other tools'),
  summary: () => t('compaction summaries'),
  'cache-rebuild': () => t('unexplained cache rebuilds'),
  output: () => t('model output'),
  unrecorded: () => t('unrecorded context'),
};

export function isNamedTool({ kind, name }: Cause): boolean {
  return kind === 'tool' && name !== null && name !== OTHER;
}

/** A cause in a few words, as they would stand in the middle of a sentence. */
export function causeLabel({ kind, name }: Cause): string {
  if (name !== null && isNamedTool({ kind, name })) return t('{tool} results', { tool: name });
  if (name === 'idle') return t('cache rebuilds after pauses');
  if (name === 'model-switch') return t('cache rebuilds after model switches');
  return LABELS[kind]();
}
