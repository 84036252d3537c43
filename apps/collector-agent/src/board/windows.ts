const MINUTE_MS = 60_000;

/** How long an ended session stays on the board, and an edit counts towards a warning. */
export const RECENT_MS = 120 * MINUTE_MS;

/** How long a desktop app's session without a process still counts as open. */
export const LISTED_MS = 24 * 60 * MINUTE_MS;

/** Where nothing but a transcript tells, this much silence is taken for the session's end. */
export const SILENCE_MS = 30 * MINUTE_MS;

/** A session that its agent's registry lacks runs elsewhere, but only while it keeps writing. */
export const UNREGISTERED_SILENCE_MS = MINUTE_MS;

/** After a reply, this much silence ends a turn whose end the transcript does not mark. */
export const AFTER_REPLY_MS = { explicit: 5 * MINUTE_MS, otherwise: MINUTE_MS / 4 };
