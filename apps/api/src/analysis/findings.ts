import {
  type Day,
  type Flag,
  type InstructionSet,
  instructionsOf,
  LATEST_INSTANT,
  type Score,
  type SharedSession,
} from '@burnwhy/contract';
import {
  type CauseFact,
  causeFacts,
  type SavingFact,
  savingFacts,
  settleRequests,
  sumTotals,
  type ToolFact,
  toolFacts,
  unlessDisproved,
  type UsageFact,
  usageFacts,
} from '@burnwhy/costs';
import { analyseSession, type SessionFigures } from '@burnwhy/detectors';
import type { Basis } from './basis.service';
import type { Evidence } from './evidence.repository';

export interface SessionFact extends SharedSession, SessionFigures {
  day: Day;
  /** The model that it spent most on. */
  model: string | null;
  usd: number | null;
  score: Score;
  /** The repository's own always-on instructions, when it started. */
  instructionChars: number | null;
  instructionsAssumed: boolean | null;
}

export type InstructionFact = Omit<InstructionSet, 'agent'> & { seenAt: number };
export type PricedToolFact = Omit<ToolFact, 'usd'> & { usd: number | null };
export type FlagFact = Flag & { day: Day };

/** Everything that reports know of one session. */
export interface Findings {
  session: SessionFact;
  instructions: InstructionFact | null;
  usage: UsageFact[];
  causes: CauseFact[];
  tools: PricedToolFact[];
  savings: SavingFact[];
  flags: FlagFact[];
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

/** The ledger charges nothing where there is no price, which a report must not show as free. */
function withUnknownCosts(tools: ToolFact[], usage: readonly UsageFact[]): PricedToolFact[] {
  const priced = new Set(usage.filter(({ usd }) => usd !== null).map(({ model }) => model));
  return tools.map((fact) => (priced.has(fact.model) ? fact : { ...fact, usd: null }));
}

/** The whole team sees these, so a person's own files are left out. */
function latestInstructions({ session, records }: Evidence): InstructionFact | null {
  const snapshot = instructionsOf(records, LATEST_INSTANT)?.record;
  if (!snapshot || !session.repo) return null;
  return {
    seenAt: Math.max(session.startedAt, snapshot.modifiedAt),
    alwaysOnChars: snapshot.repoAlwaysOnChars,
    files: snapshot.files
      .filter(({ scope }) => scope === 'repo')
      .map(({ path = null, load, chars }) => ({ path, load, chars })),
  };
}

/** The same pure steps that the shipper's local reports take. */
export function findingsOf(evidence: Evidence, { prices, calendar, rules }: Basis): Findings {
  const { session, records, claims, retracted } = evidence;
  const billed = settleRequests(claims, retracted)
    .filter((claim) => claim.session.key === session.key)
    .map(({ request }) => request);
  const usage = usageFacts(session, billed, prices, calendar);
  const analysis = analyseSession({ session, records, billed }, prices, rules);
  const charged = { session, records, ledgers: analysis.ledgers };
  const inForce = unlessDisproved(instructionsOf(records, session.startedAt), analysis.ledgers);

  return {
    session: {
      ...session,
      ...analysis.figures,
      day: calendar(session.startedAt),
      model: dearestModel(usage),
      usd: sumTotals(usage).usd,
      score: analysis.score,
      instructionChars: inForce?.record.repoAlwaysOnChars ?? null,
      instructionsAssumed: inForce?.assumed ?? null,
    },
    instructions: latestInstructions(evidence),
    usage,
    causes: causeFacts(charged, prices, calendar),
    tools: withUnknownCosts(toolFacts(charged, prices, calendar), usage),
    savings: savingFacts(charged, prices, calendar),
    flags: analysis.flags.map((flag) => ({ ...flag, day: calendar(Date.parse(flag.from)) })),
  };
}
