import { type Day, type Flag, mergedRepo, type Score, type SharedSession } from '@burnwhy/contract';
import {
  BY_QUARTER_HOUR,
  type CauseFact,
  type SavingFact,
  settleRequests,
  sumTotals,
  type ToolFact,
  type UsageFact,
  usageFacts,
} from '@burnwhy/costs';
import type { SessionFigures, SessionInput, SubjectFact } from '@burnwhy/detectors';
import { outlineOf } from '@burnwhy/sessions';
import type { SessionOutline } from '../search/outline-rows';
import { diagnoseAfterExpiry } from './after-expiry';
import type { Basis } from './basis.service';
import { diagnose, type Examination, type Expiry, type InstructionFact } from './diagnosis';
import type { Evidence } from './evidence';
import { withMergedRepos } from './merge-repos';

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
  subjects: SubjectFact[];
  flags: FlagFact[];
  outline: SessionOutline;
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

export function inputOf({ session, records, claims, retracted }: Evidence): SessionInput {
  const billed = settleRequests(claims, retracted)
    .filter((claim) => claim.session.key === session.key)
    .map(({ request }) => request);
  return { session, records, billed };
}

function diagnosisOf(input: SessionInput, expiry: Expiry | undefined, basis: Basis): Examination {
  return expiry ? diagnoseAfterExpiry(input, expiry, basis) : diagnose(input, basis);
}

/** What will stand in for all the session's records so far. */
export function expiryOf(evidence: Evidence, basis: Basis): Expiry {
  const byQuarterHour = { ...basis, calendar: BY_QUARTER_HOUR };
  const { ledgers: _, ...diagnosis } = diagnosisOf(
    inputOf(evidence),
    evidence.expiry,
    byQuarterHour,
  );
  return { until: diagnosis.figures.lastActiveAt, diagnosis };
}

export function findingsOf(evidence: Evidence, basis: Basis): Findings {
  const { prices, calendar, merges } = basis;
  const input = inputOf(evidence);
  const { session, billed } = input;
  const usage = usageFacts(session, billed, prices, calendar);
  const diagnosis = diagnosisOf(input, evidence.expiry, basis);

  const findings: Findings = {
    session: {
      ...session,
      ...diagnosis.figures,
      day: calendar(session.startedAt),
      model: dearestModel(usage),
      usd: sumTotals(usage).usd,
      score: diagnosis.score,
      instructionChars: diagnosis.instructionsInForce?.chars ?? null,
      instructionsAssumed: diagnosis.instructionsInForce?.assumed ?? null,
    },
    instructions: diagnosis.latestInstructions,
    usage,
    causes: diagnosis.causes,
    tools: withUnknownCosts(diagnosis.tools, usage),
    savings: diagnosis.savings,
    subjects: diagnosis.subjects,
    flags: diagnosis.flags.map((flag) => ({ ...flag, day: calendar(Date.parse(flag.from)) })),
    outline: {
      ...outlineOf(diagnosis.ledgers, input.records, calendar),
      repos: session.repo ? [session.repo, mergedRepo(merges, session.repo)] : [],
      branch: session.branch ?? null,
    },
  };
  return withMergedRepos(findings, merges);
}
