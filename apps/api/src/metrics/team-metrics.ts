import type { SpanExportStatus } from '@burnwhy/contract';
import type * as Prometheus from 'prom-client';
import type { AnalysisLag } from './analysis-lag.repository';

export interface TeamState {
  analysis: AnalysisLag;
  spans: SpanExportStatus;
}

type Reading = [name: string, value: number, help: string];

function analysisReadings({
  lagSeconds,
  pendingSessions,
  failingSessions,
  setAsideSessions,
}: AnalysisLag): Reading[] {
  return [
    ['queue_lag_seconds', lagSeconds, 'How long the oldest changed session has awaited analysis.'],
    ['queue_pending_sessions', pendingSessions, 'Sessions that await analysis.'],
    ['queue_failing_sessions', failingSessions, 'Sessions whose last analysis failed.'],
    ['queue_set_aside_sessions', setAsideSessions, 'Sessions whose analysis was given up.'],
  ];
}

function exportReadings(spans: SpanExportStatus): Reading[] {
  return [
    ['export_lag_seconds', spans.lagSeconds, 'How long the oldest session has awaited export.'],
    ['export_pending_sessions', spans.waitingSessions, 'Sessions that await span export.'],
    ['export_refused_sessions', spans.refusedSessions, 'Sessions with spans that are refused.'],
    ['export_failing', Number(spans.isFailing), 'Whether the last attempt to export failed.'],
    ['export_spans_total', spans.sentSpans, 'Spans that the receiver has accepted.'],
    ['export_rejected_spans_total', spans.rejectedSpans, 'Spans that the receiver has dropped.'],
  ];
}

/** What the database says, the same from every process. Without it, no figure passes for zero. */
export function teamMetrics(
  { Counter, Gauge, Registry }: typeof Prometheus,
  state: TeamState | null,
): Prometheus.Registry {
  const readings: Reading[] = [
    ['database_up', Number(state !== null), 'Whether this process can read its database.'],
    ...(state ? [...analysisReadings(state.analysis), ...exportReadings(state.spans)] : []),
  ];
  const registry = new Registry();
  for (const [name, value, help] of readings) {
    const options = { name: `burnwhy_${name}`, help, registers: [registry] };
    if (name.endsWith('_total')) new Counter(options).inc(value);
    else new Gauge(options).set(value);
  }
  return registry;
}
