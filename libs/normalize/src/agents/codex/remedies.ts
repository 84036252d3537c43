import type { Remedies, Setting } from '../../schemas/remedies';

const file = '~/.codex/config.toml';
const ABOVE_TABLES = 'Goes above the first [table].';

const outputLimit: Setting = {
  file,
  text: 'tool_output_token_limit = {tokens}',
  note: `Applies to every command and file read. ${ABOVE_TABLES}`,
};

// Codex has no setting for the cache's lifetime.
export const codexRemedies: Remedies = {
  compaction: { file, text: 'model_auto_compact_token_limit = {tokens}', note: ABOVE_TABLES },
  model: { file, text: 'model = "{model}"', note: `Sets the default. ${ABOVE_TABLES}` },
  resultCaps: { shell: outputLimit, poll: outputLimit, read: outputLimit },
  instructions: {
    file: 'AGENTS.md',
    advice:
      'For Codex, move the rest into documents that AGENTS.md names, each with when to read it.',
  },
};
