import {
  type Flag,
  type InstructionSet,
  instructionsOf,
  LATEST_INSTANT,
  type Score,
} from '@burnwhy/contract';
import {
  type CauseFact,
  causeFacts,
  type SavingFact,
  savingFacts,
  type ThreadLedger,
  type ToolFact,
  toolFacts,
  unlessDisproved,
} from '@burnwhy/costs';
import {
  analyseSession,
  type SessionFigures,
  type SessionInput,
  type SubjectFact,
  subjectFacts,
} from '@burnwhy/detectors';
import { inEnglish } from '@burnwhy/messages';
import type { Basis } from './basis.service';

export type InstructionFact = Omit<InstructionSet, 'agent'> & { seenAt: number };

/** What analysis needs a session's records for. Its spend needs only its requests. */
export interface Diagnosis {
  figures: SessionFigures;
  score: Score;
  /** The repository's own always-on instructions, when it started. */
  instructionsInForce: { chars: number; assumed: boolean } | null;
  latestInstructions: InstructionFact | null;
  causes: CauseFact[];
  tools: ToolFact[];
  savings: SavingFact[];
  subjects: SubjectFact[];
  flags: Flag[];
}

/** A diagnosis, and the ledgers that it was read from. Those are never stored. */
export interface Examination extends Diagnosis {
  ledgers: ThreadLedger[];
}

/** What stands in for the records up to an instant. Its facts are by quarter hour. */
export interface Expiry {
  until: number;
  diagnosis: Diagnosis;
}

/** The whole team sees these, so a person's own files are left out. */
function latestInstructions({ session, records }: SessionInput): InstructionFact | null {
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
export function diagnose(input: SessionInput, { prices, calendar, rules }: Basis): Examination {
  const { session, records } = input;
  // The score's sentences are stored.
  const { figures, score, flags, ledgers } = inEnglish(() => analyseSession(input, prices, rules));
  const charged = { session, records, ledgers };
  const inForce = unlessDisproved(instructionsOf(records, session.startedAt), ledgers);
  return {
    figures,
    score,
    instructionsInForce: inForce && {
      chars: inForce.record.repoAlwaysOnChars,
      assumed: inForce.assumed,
    },
    latestInstructions: latestInstructions(input),
    causes: causeFacts(charged, prices, calendar),
    tools: toolFacts(charged, prices, calendar),
    savings: savingFacts(charged, prices, calendar),
    subjects: subjectFacts(charged, calendar),
    flags,
    ledgers,
  };
}
