/** Who an agent is signed in as. */
export interface Account {
  id: string;
  name: string | null;
  /** In the vendor's own words. */
  tier: string | null;
}

/** One of a subscription's limits, as the vendor last reported it. */
export interface UsageLimit {
  /** The length of its window. */
  minutes: number;
  /** From 0 to 1. */
  usedShare: number;
  resetsAt: number;
}

export interface LimitReading {
  at: number;
  tier: string | null;
  limits: UsageLimit[];
}

/** What an agent hands to its status line's command. */
export interface Status {
  model: string | null;
  directory: string | null;
  /** How full the context is, from 0 to 1. */
  contextShare: number | null;
  limits: UsageLimit[];
}
