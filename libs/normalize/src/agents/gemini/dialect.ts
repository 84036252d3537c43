import type { Dialect } from '../../schemas/dialect';
import { geminiInstructions } from './instructions';
import { geminiRemedies } from './remedies';

export const geminiDialect: Dialect = {
  id: 'gemini',
  name: 'Gemini CLI',
  adapterVersion: 1,
  subagentsAreSessions: false,
  locations: [
    { overrides: ['$GEMINI_CLI_HOME/.gemini'], defaults: { all: ['~/.gemini'] }, within: ['tmp'] },
  ],
  configPaths: ['~/.gemini/settings.json', '.gemini/settings.json'],
  capabilities: {
    usage: 'request',
    cacheWrites: false,
    toolResults: true,
    exitCodes: true,
    subagents: true,
    compactions: true,
    gitBranch: false,
    clientVersion: false,
  },
  turnEnd: { kind: 'derived', signal: 'A notice of cancellation or failure, else the next prompt' },
  blindSpots: [
    'Compression, routing and other helper requests leave no usage, so totals run low.',
    'Sessions are deleted after 30 days by default.',
  ],
  validatedAgainst: { versions: ['0.36', '0.72'] },
  live: { questionTools: ['ask_user', 'exit_plan_mode'] },
  instructions: geminiInstructions,
  remedies: geminiRemedies,
};
