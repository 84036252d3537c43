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
      override: 'CODEX_HOME',
      defaults: { all: ['.codex'] },
      folders: ['sessions', 'archived_sessions'],
    },
  ],
  instructions: codexInstructions,
  remedies: codexRemedies,
};
