import type { Dialect } from '../../schemas/dialect';
import { qwenInstructions } from './instructions';
import { qwenRemedies } from './remedies';

export const qwenDialect: Dialect = {
  id: 'qwen',
  name: 'Qwen Code',
  adapterVersion: 1,
  subagentsAreSessions: false,
  locations: [
    {
      overrides: ['$QWEN_RUNTIME_DIR', '$QWEN_HOME'],
      defaults: { all: ['~/.qwen'] },
      within: ['projects'],
    },
  ],
  configPaths: ['~/.qwen/settings.json', '.qwen/settings.json'],
  capabilities: {
    usage: 'request',
    cacheWrites: false,
    toolResults: true,
    exitCodes: true,
    subagents: true,
    compactions: true,
    gitBranch: true,
    clientVersion: true,
  },
  turnEnd: { kind: 'derived', signal: 'A reply that calls no tool' },
  blindSpots: ['Cache writes are counted as plain input.'],
  validatedAgainst: { versions: ['0.21.6', '0.24.4'] },
  live: { questionTools: ['ask_user_question', 'exit_plan_mode'] },
  instructions: qwenInstructions,
  remedies: qwenRemedies,
};
