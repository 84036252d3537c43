import type { Dialect } from '../../schemas/dialect';
import { extensionStorage } from '../editors';
import { openCodeDialect } from '../opencode/dialect';
import { remediesIn } from '../opencode/remedies';
import { kiloInstructions } from './instructions';

export const kiloDialect: Dialect = {
  id: 'kilo',
  name: 'Kilo',
  adapterVersion: 1,
  subagentsAreSessions: true,
  locations: [
    { overrides: [], defaults: { all: ['$XDG_DATA_HOME/kilo'] }, within: ['*.db'] },
    { overrides: ['$KILO_DB'], defaults: {}, within: ['.'] },
    { overrides: [], defaults: extensionStorage('kilocode.kilo-code'), within: ['tasks'] },
  ],
  configPaths: ['~/.config/kilo/kilo.json', 'kilo.json'],
  capabilities: openCodeDialect.capabilities,
  turnEnd: { kind: 'derived', signal: 'A reply without a call' },
  blindSpots: [
    'Titles leave no usage.',
    'Tasks of the older VS Code extension are read without a model or a repository.',
  ],
  validatedAgainst: { versions: ['7.7.9'], storeSchemas: ['SQLite 1'] },
  live: { questionTools: ['question', 'plan_enter', 'plan_exit'] },
  instructions: kiloInstructions,
  remedies: remediesIn('kilo.json', 'Kilo'),
};
