import type { Dialect } from '../../schemas/dialect';
import { codexInstructions } from './instructions';
import { codexRemedies } from './remedies';

export const codexDialect: Dialect = {
  id: 'codex',
  name: 'Codex',
  adapterVersion: 1,
  subagentsAreSessions: true,
  locations: [
    {
      overrides: ['$CODEX_HOME'],
      defaults: { all: ['~/.codex'] },
      within: ['sessions', 'archived_sessions'],
    },
  ],
  configPaths: ['~/.codex/config.toml', '.codex/config.toml'],
  capabilities: {
    usage: 'request',
    cacheWrites: true,
    toolResults: true,
    exitCodes: true,
    subagents: true,
    compactions: true,
    gitBranch: true,
    clientVersion: true,
  },
  turnEnd: { kind: 'explicit', signal: 'A task_complete or turn_aborted event' },
  blindSpots: ['The earliest rollouts of 2025 hold no usage.'],
  validatedAgainst: { versions: ['0.39 to 0.145'] },
  live: {
    questionTools: ['request_user_input'],
    launch: {
      program: 'codex',
      resume: ['resume', '--last'],
      resumesWithPrompt: false,
      modelOption: '--model',
    },
  },
  instructions: codexInstructions,
  remedies: codexRemedies,
};
