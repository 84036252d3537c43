export interface Thresholds {
  loop: {
    /** Passes through the same calls, the first included. */
    repeats: number;
    /** The most calls that one pass may have. */
    maxCalls: number;
  };
  errorStreak: {
    /** Requests that the failures must span. */
    requests: number;
    /** A read that returns more characters than this did its job, whatever its exit status. */
    usefulReadChars: number;
  };
  contextBloat: {
    /** A result that the agent had to cut short is too large above this many characters. */
    truncatedChars: number;
    /** Any result is too large above this, unless it is a file or a diff. */
    chars: number;
    /** Requests that must have carried it. */
    requests: number;
  };
  /** The costs, in dollars, from which a flag has each severity. */
  severity: { warningUsd: number; criticalUsd: number };
}

export const DEFAULT_THRESHOLDS: Thresholds = {
  loop: { repeats: 3, maxCalls: 4 },
  errorStreak: { requests: 3, usefulReadChars: 4000 },
  contextBloat: { truncatedChars: 16_000, chars: 32_000, requests: 10 },
  severity: { warningUsd: 0.01, criticalUsd: 1 },
};
