import {
  capitalised,
  type Dimension,
  type LabelledCharge,
  NO_REPO,
  OTHER,
  repoLabel as withoutHost,
  UNKNOWN_MODEL,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { agentName } from '@burnwhy/normalize/dialects';

export const DIMENSION_LABELS: Record<Dimension, string> = {
  model: t('Model'),
  agent: t('Agent'),
  repo: t('Repository'),
};

/** Without the host, which a team's repositories nearly always share. */
export function repoLabel(repo: string | null): string {
  if (repo === null || repo === NO_REPO) return t('No repository');
  return withoutHost(repo) || repo;
}

export function modelLabel(model: string): string {
  return model === UNKNOWN_MODEL ? t('Unknown model') : model;
}

/** How a filter's value is shown. */
export function labelOf(dimension: Dimension, name: string): string {
  return { model: modelLabel, agent: agentName, repo: repoLabel }[dimension](name);
}

/** What identifies a cause, a driver or a saving. */
export function keyOf({ kind, name }: { kind: string; name: string | null }): string {
  return name === null ? kind : `${kind}: ${name}`;
}

/** A cause's label at the start of a line. A tool's name keeps its case. */
export function causeTitle({ kind, name, label }: LabelledCharge): string {
  return kind === 'tool' && name !== null && name !== OTHER ? label : capitalised(label);
}
