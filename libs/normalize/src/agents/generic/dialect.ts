import type { Dialect } from '../../schemas/dialect';

export const genericDialect: Dialect = {
  id: 'generic',
  name: 'Generic',
  unlisted: true,
  adapterVersion: 1,
  subagentsAreSessions: false,
  locations: [{ overrides: [], defaults: { all: ['$BURNWHY_STATE'] }, within: ['hooks/generic'] }],
  hook: { input: 'lines', sessionField: 'session', eventField: 'type', omitted: [], gates: [] },
  configPaths: [],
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
  turnEnd: { kind: 'explicit', signal: 'A turn-end event' },
  blindSpots: ['Only what the program reports is known, and its instruction files are not.'],
  validatedAgainst: { versions: ['format 1'] },
  instructions: {
    userFolder: { override: null, default: '.' },
    settings: [],
    groups: [],
    alternatives: { skillFolder: null, conditional: null },
  },
  remedies: {
    resultCaps: {},
    instructions: {
      file: 'the system prompt',
      advice: 'In an agent of your own, let the model fetch reference material with a tool.',
    },
  },
};
