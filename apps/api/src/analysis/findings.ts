import type { Day, Flag, SharedSession } from '@burnwhy/contract';
import { settleRequests, sumTotals, type UsageFact, usageFacts } from '@burnwhy/costs';
import { analyseSession, type SessionFigures } from '@burnwhy/detectors';
import type { Basis } from './basis.service';
import type { Evidence } from './evidence.repository';

export interface SessionFact extends SharedSession, SessionFigures {
  day: Day;
  /** The model that it spent most on. */
  model: string | null;
  usd: number | null;
  flagCount: number;
}

/** Everything that reports know of one session. */
export interface Findings {
  session: SessionFact;
  usage: UsageFact[];
  flags: (Flag & { day: Day })[];
}

/** Among models without a price, the busiest. */
function dearestModel(usage: readonly UsageFact[]): string | null {
  const models = [...new Set(usage.map(({ model }) => model))].sort().map((model) => ({
    model,
    ...sumTotals(usage.filter((fact) => fact.model === model)),
  }));
  models.sort(
    (left, right) => (right.usd ?? 0) - (left.usd ?? 0) || right.requests - left.requests,
  );
  return models[0]?.model ?? null;
}

/** The same pure steps that the shipper's local reports take. */
export function findingsOf(
  { session, records, claims, retracted }: Evidence,
  { prices, calendar }: Basis,
): Findings {
  const billed = settleRequests(claims, retracted)
    .filter((claim) => claim.session.key === session.key)
    .map(({ request }) => request);
  const usage = usageFacts(session, billed, prices, calendar);
  const { figures, flags } = analyseSession({ session, records, billed }, prices);

  return {
    session: {
      ...session,
      ...figures,
      day: calendar(session.startedAt),
      model: dearestModel(usage),
      usd: sumTotals(usage).usd,
      flagCount: flags.length,
    },
    usage,
    flags: flags.map((flag) => ({ ...flag, day: calendar(Date.parse(flag.from)) })),
  };
}
