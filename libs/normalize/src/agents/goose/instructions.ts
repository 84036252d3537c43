import type { InstructionRules, Loading } from '../../schemas/instructions';

const hints = {
  files: ['.goosehints', 'AGENTS.md'],
  filesVariable: 'CONTEXT_FILE_NAMES',
  importHops: 3,
};
const skills: Loading = { load: 'on-demand', announces: ['name', 'description'] };

export const gooseInstructions: InstructionRules = {
  userFolder: { override: 'XDG_CONFIG_HOME/goose', default: '.config/goose' },
  settings: [],
  groups: [
    { id: 'user', places: ['user'], ...hints, load: 'always' },
    { id: 'shared', places: ['home'], files: ['.agents/AGENTS.md'], load: 'always' },
    { id: 'user-skills', places: ['user'], files: ['skills/*/SKILL.md'], ...skills },
    { id: 'project', places: ['root-down'], ...hints, load: 'always' },
    { id: 'nested', places: ['below'], ...hints, load: 'conditional' },
    {
      id: 'skills',
      places: ['home', 'root-down'],
      files: ['.goose', '.claude', '.agents'].map((folder) => `${folder}/skills/*/SKILL.md`),
      ...skills,
    },
  ],
  alternatives: {
    skillFolder: '.agents/skills',
    conditional: 'a .goosehints in the folder that it concerns',
  },
};
