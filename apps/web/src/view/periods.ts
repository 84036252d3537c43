import { addDays, type Day, type Period, type ServerStatus } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';

export type Timeline = Pick<ServerStatus, 'today' | 'history'>;

interface Preset {
  id: string;
  label: string;
  shortcut: string;
  period: (timeline: Timeline) => Period;
}

function daysUpTo(to: Day, days: number): Period {
  return { from: addDays(to, 1 - days), to };
}

function monthUpTo(to: Day): Period {
  return { from: `${to.slice(0, 7)}-01`, to };
}

/** Drives the period menu, its shortcuts and the `period` parameter. */
export const PRESETS = [
  { id: 'today', label: t('Today'), shortcut: 'd', period: ({ today }) => daysUpTo(today, 1) },
  { id: '7d', label: t('Last 7 days'), shortcut: 'w', period: ({ today }) => daysUpTo(today, 7) },
  {
    id: '30d',
    label: t('Last 30 days'),
    shortcut: 't',
    period: ({ today }) => daysUpTo(today, 30),
  },
  {
    id: '90d',
    label: t('Last 90 days'),
    shortcut: 'q',
    period: ({ today }) => daysUpTo(today, 90),
  },
  { id: 'month', label: t('This month'), shortcut: 'm', period: ({ today }) => monthUpTo(today) },
  {
    id: 'last-month',
    label: t('Last month'),
    shortcut: 'l',
    period: ({ today }) => monthUpTo(addDays(monthUpTo(today).from, -1)),
  },
  {
    id: 'all',
    label: t('All time'),
    shortcut: 'a',
    period: ({ today, history }) => history ?? daysUpTo(today, 1),
  },
] as const satisfies readonly Preset[];

export type PresetId = (typeof PRESETS)[number]['id'];

export interface PeriodChoice {
  period: PresetId | null;
  from: Day | null;
  to: Day | null;
}

export interface ShownPeriod extends Period {
  /** `latest` stands in for the last 30 days when those are empty. */
  id: PresetId | 'custom' | 'latest';
  label: string;
}

export function resolvePeriod(choice: PeriodChoice, timeline: Timeline): ShownPeriod {
  const { today, history } = timeline;
  if (choice.from ?? choice.to) {
    const ends = [choice.from ?? history?.from ?? today, choice.to ?? today] as const;
    // Given one end alone, the range never runs past it on the wrong side.
    const [from, to] = ends[0] <= ends[1] ? ends : [choice.to ?? ends[0], choice.from ?? ends[1]];
    return { id: 'custom', label: t('Custom range'), from, to };
  }

  const preset = PRESETS.find(({ id }) => id === choice.period);
  if (preset) return { id: preset.id, label: preset.label, ...preset.period(timeline) };

  const recent = resolvePeriod({ ...choice, period: '30d' }, timeline);
  if (!history || (history.to >= recent.from && history.from <= recent.to)) return recent;
  return { id: 'latest', label: t('Latest 30 days'), ...daysUpTo(history.to, 30) };
}
