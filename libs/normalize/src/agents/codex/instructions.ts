import type { InstructionRules, Loading } from '../../schemas/instructions';

const files = ['AGENTS.override.md', 'AGENTS.md'];
const skills: Loading = { load: 'on-demand', announces: ['name', 'description'] };

export const codexInstructions: InstructionRules = {
  userFolder: { override: 'CODEX_HOME', default: '.codex' },
  settings: [
    { place: 'user', file: 'config.toml' },
    { place: 'root-down', file: '.codex/config.toml' },
  ],
  groups: [
    { id: 'user', places: ['user'], files, firstOnly: true, load: 'always' },
    { id: 'user-skills', places: ['user'], files: ['skills/*/SKILL.md'], ...skills },
    {
      id: 'project',
      places: ['root-down'],
      files,
      moreFilesSetting: 'project_doc_fallback_filenames',
      firstOnly: true,
      load: 'always',
      maxBytes: { default: 32 * 1024, setting: 'project_doc_max_bytes' },
    },
    {
      id: 'skills',
      places: ['home', 'root-down'],
      files: ['.agents/skills/*/SKILL.md'],
      ...skills,
    },
  ],
  alternatives: { skillFolder: '.agents/skills', conditional: null },
};
