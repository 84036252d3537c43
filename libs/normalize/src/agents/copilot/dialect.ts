import type { Dialect } from '../../schemas/dialect';
import { copilotInstructions } from './instructions';
import { copilotRemedies } from './remedies';

export const copilotDialect: Dialect = {
  id: 'copilot',
  name: 'Copilot CLI',
  adapterVersion: 1,
  subagentsAreSessions: false,
  locations: [
    {
      overrides: ['$COPILOT_HOME'],
      defaults: { all: ['~/.copilot'] },
      within: ['session-state', 'session-store.db'],
    },
  ],
  configPaths: ['~/.copilot/config.json'],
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
  turnEnd: {
    kind: 'derived',
    signal: 'An assistant.turn_end after a message that calls no tool, or an abort',
  },
  blindSpots: [
    'Without usage records or database rows, as in 1.0.78, input is known only per session, and not at all after a crash.',
    'Premium requests and AI credits are not converted: money is the tokens at list prices.',
  ],
  validatedAgainst: { versions: ['1.0.77', '1.0.78', '1.0.102'] },
  live: { questionTools: ['ask_user', 'exit_plan_mode'] },
  instructions: copilotInstructions,
  remedies: copilotRemedies,
};
