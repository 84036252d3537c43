import { readAccount } from './agents/claude-code/account-reader';
import { statusIn } from './agents/claude-code/status-line';

export type * from './schemas/plan';

/** The one agent that tells its limits only to a status line. Apart, so that it loads quickly. */
export const STATUS_LINE = { agent: 'claude-code', statusIn, readAccount };
