import type { Dialect } from '../../schemas/dialect';

export const codexDialect: Dialect = {
  id: 'codex',
  name: 'Codex',
  adapterVersion: 1,
  locations: [
    {
      override: 'CODEX_HOME',
      defaults: { all: ['.codex'] },
      folders: ['sessions', 'archived_sessions'],
    },
  ],
};
