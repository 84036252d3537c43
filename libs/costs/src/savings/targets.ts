// What each what-if aims for. Stored saving facts depend on these.

export const RESULT_CAP_TOKENS = 2000;
export const INSTRUCTION_CAP_TOKENS = 2000;
export const COMPACT_AT_TOKENS = 150_000;

/** A session moves to a cheaper model only if no prompt in it took more requests than this. */
export const LIGHT_TURN_REQUESTS = 10;

/** What a compaction has the model write. */
export const SUMMARY_TOKENS = 5000;
/** What stands above startup afterwards: the summary, and the files that are read again. */
export const RESTORED_TOKENS = 20_000;
