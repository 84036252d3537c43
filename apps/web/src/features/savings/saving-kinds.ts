import { type Saving, type SavingKind, sumOf } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { Cpu, FileText, FoldVertical, type LucideIcon, Scissors, Timer } from 'lucide-react';

/** Each kind keeps its icon and its colour wherever it is shown. */
export const SAVING_KINDS: Record<SavingKind, { label: string; icon: LucideIcon; color: string }> =
  {
    'cache-lifetime': { label: t('Longer cache'), icon: Timer, color: 'var(--series-3)' },
    'tool-output': { label: t('Shorter tool results'), icon: Scissors, color: 'var(--series-2)' },
    instructions: { label: t('Shorter instructions'), icon: FileText, color: 'var(--series-4)' },
    compaction: { label: t('Earlier compaction'), icon: FoldVertical, color: 'var(--series-5)' },
    model: { label: t('Cheaper models'), icon: Cpu, color: 'var(--series-6)' },
  };

export function savedByAll(savings: readonly Pick<Saving, 'usd'>[]): number {
  return sumOf(savings, ({ usd }) => usd);
}
