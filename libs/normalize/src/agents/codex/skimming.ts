import type { Skimming } from '../agent';
import type { State } from './state';

/** The lines and events that hold usage, or set something that names, dates or prices it. */
const MATTERING_TYPES = [
  'session_meta',
  'thread_settings_applied',
  'task_started',
  'token_count',
  'token_usage_record',
  'turn_aborted',
  'turn_context',
  'turn_started',
];

// Anywhere in the line, since an entry can follow a torn one.
const MATTERING = new RegExp(`"(?:${MATTERING_TYPES.join('|')})"`);

export const skimming: Skimming<State> = {
  // Until the model has spoken, a counter may be one that was inherited.
  needsEveryLine: ({ sawModelOutput }) => !sawModelOutput,
  matteringAfter: () => MATTERING,
};
