import type { Dialect } from '../../schemas/dialect';
import { openCodeInstructions } from './instructions';
import { remediesIn } from './remedies';

export const openCodeDialect: Dialect = {
  id: 'opencode',
  name: 'OpenCode',
  adapterVersion: 1,
  subagentsAreSessions: true,
  locations: [
    {
      overrides: [],
      defaults: { all: ['$XDG_DATA_HOME/opencode'] },
      within: ['*.db', 'storage/session'],
    },
    { overrides: ['$OPENCODE_DB'], defaults: {}, within: ['.'] },
  ],
  configPaths: ['~/.config/opencode/opencode.json', 'opencode.json', '.opencode/opencode.json'],
  capabilities: {
    usage: 'request',
    cacheWrites: true,
    toolResults: true,
    exitCodes: true,
    subagents: true,
    compactions: true,
    gitBranch: false,
    clientVersion: true,
  },
  turnEnd: {
    kind: 'explicit',
    signal: 'An idle message; before version 2, a reply without a call',
  },
  blindSpots: [
    'Version 1 leaves no usage for titles, and version 2 names no model for them.',
    'A session has the version that began it, even after an upgrade.',
  ],
  validatedAgainst: {
    versions: ['1.1.53', '1.18.13', '1.19.5', '2.2.5'],
    storeSchemas: ['JSON files', 'SQLite 1', 'SQLite 2'],
  },
  live: { questionTools: ['question', 'plan_enter', 'plan_exit'] },
  instructions: openCodeInstructions,
  remedies: remediesIn('opencode.json', 'OpenCode'),
};
