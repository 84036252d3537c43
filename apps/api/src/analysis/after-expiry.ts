import {
  CAUSE_MEASURES,
  foldFacts,
  FrozenFacts,
  SAVING_DOLLARS,
  SAVING_MEASURES,
  threadsOf,
  TOOL_MEASURES,
} from '@burnwhy/costs';
import {
  figuresOf,
  type SessionFigures,
  type SessionInput,
  SUBJECT_MEASURES,
} from '@burnwhy/detectors';
import type { Basis } from './basis.service';
import { diagnose, type Examination, type Expiry } from './diagnosis';

/** Most figures follow from the requests, which are all still there. */
function figuresAfter(input: SessionInput, { until, diagnosis }: Expiry): SessionFigures {
  const frozen = diagnosis.figures;
  const present = figuresOf(input, threadsOf(input.records, input.billed));
  return {
    ...present,
    lastActiveAt: Math.max(until, present.lastActiveAt),
    prompts: frozen.prompts + present.prompts,
    toolCalls: frozen.toolCalls + present.toolCalls,
    subagents: Math.max(frozen.subagents, present.subagents),
  };
}

/**
 * Each request is explained once: by what was frozen if it is that old, else by the records since.
 * To those, the expired requests are inherited context, as an origin's are to its fork.
 */
export function diagnoseAfterExpiry(
  input: SessionInput,
  expiry: Expiry,
  basis: Basis,
): Examination {
  const { until, diagnosis: frozen } = expiry;
  const { session, billed } = input;
  const since = diagnose({ ...input, billed: billed.filter(({ at }) => at > until) }, basis);
  const before = new FrozenFacts(
    frozen.causes,
    { session, billed: billed.filter(({ at }) => at <= until) },
    basis.prices,
    basis.calendar,
  );
  const frozenKeys = new Set(frozen.flags.map(({ key }) => key));

  return {
    figures: figuresAfter(input, expiry),
    score: since.score.value < frozen.score.value ? since.score : frozen.score,
    instructionsInForce: frozen.instructionsInForce,
    latestInstructions: frozen.latestInstructions,
    causes: foldFacts([...before.causes(), ...since.causes], CAUSE_MEASURES),
    tools: foldFacts([...before.tools(frozen.tools), ...since.tools], TOOL_MEASURES, [
      'largestResultChars',
    ]),
    savings: foldFacts(
      [...before.scaled(frozen.savings, SAVING_DOLLARS), ...since.savings],
      SAVING_MEASURES,
    ),
    subjects: foldFacts(
      [...before.scaled(frozen.subjects, ['usd']), ...since.subjects],
      SUBJECT_MEASURES,
    ),
    flags: [...frozen.flags, ...since.flags.filter(({ key }) => !frozenKeys.has(key))],
    ledgers: since.ledgers,
  };
}
