export type CauseKind =
  | 'startup'
  | 'prompts'
  | 'replies'
  | 'tool'
  | 'summary'
  | 'cache-rebuild'
  | 'output'
  | 'unrecorded';

export interface Cause {
  kind: CauseKind;
  /** The tool, or the reason for a cache rebuild. Null for every other kind. */
  name: string | null;
}

/** One cause's part of a request's price. */
export interface Charge extends Cause {
  usd: number;
}

export function cause(kind: CauseKind, name: string | null = null): Cause {
  return { kind, name };
}
