import type { Saving, SavingKind } from '@burnwhy/contract';
import { Cpu, FileText, FoldVertical, type LucideIcon, Scissors, Timer } from 'lucide-react';

/** Each kind keeps its icon and its colour wherever it is shown. */
export const SAVING_KINDS: Record<SavingKind, { label: string; icon: LucideIcon; color: string }> =
  {
    'cache-lifetime': { label: 'Longer cache', icon: Timer, color: 'var(--series-3)' },
    'tool-output': { label: 'Shorter tool results', icon: Scissors, color: 'var(--series-2)' },
    instructions: { label: 'Shorter instructions', icon: FileText, color: 'var(--series-4)' },
    compaction: { label: 'Earlier compaction', icon: FoldVertical, color: 'var(--series-5)' },
    model: { label: 'Cheaper models', icon: Cpu, color: 'var(--series-6)' },
  };

export function savedByAll(savings: readonly Pick<Saving, 'usd'>[]): number {
  return savings.reduce((sum, { usd }) => sum + usd, 0);
}
