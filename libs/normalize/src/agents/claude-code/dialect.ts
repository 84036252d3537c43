import type { Dialect } from '../../schemas/dialect';
import { claudeCodeInstructions } from './instructions';
import { claudeCodeRemedies } from './remedies';

export const claudeCodeDialect: Dialect = {
  id: 'claude-code',
  name: 'Claude Code',
  adapterVersion: 1,
  subagentsAreSessions: false,
  locations: [
    {
      override: 'CLAUDE_CONFIG_DIR',
      defaults: { all: ['.claude', '.config/claude'] },
      folders: ['projects'],
    },
    {
      // The desktop app's agent mode keeps further `projects` trees somewhere below this folder.
      override: null,
      defaults: {
        linux: ['.config/Claude'],
        darwin: ['Library/Application Support/Claude'],
        win32: ['AppData/Roaming/Claude'],
      },
      folders: ['local-agent-mode-sessions'],
    },
  ],
  instructions: claudeCodeInstructions,
  remedies: claudeCodeRemedies,
};
