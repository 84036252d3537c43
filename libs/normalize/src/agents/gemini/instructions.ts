import type { InstructionRules, Loading } from '../../schemas/instructions';

const context = { files: ['GEMINI.md'], filesSetting: 'context.fileName', importHops: 5 };
const skills: Loading = { load: 'on-demand', announces: ['name', 'description'] };

export const geminiInstructions: InstructionRules = {
  userFolder: { override: 'GEMINI_CLI_HOME/.gemini', default: '.gemini' },
  settings: [
    { place: 'user', file: 'settings.json' },
    { place: 'root-down', file: '.gemini/settings.json' },
  ],
  groups: [
    { id: 'user', places: ['user'], ...context, load: 'always' },
    { id: 'user-skills', places: ['user'], files: ['skills/*/SKILL.md'], ...skills },
    { id: 'project', places: ['root-down'], ...context, load: 'always' },
    { id: 'nested', places: ['below'], ...context, load: 'conditional' },
    { id: 'skills', places: ['root'], files: ['.gemini/skills/*/SKILL.md'], ...skills },
    {
      id: 'shared-skills',
      places: ['home', 'root'],
      files: ['.agents/skills/*/SKILL.md'],
      ...skills,
    },
  ],
  alternatives: {
    skillFolder: '.gemini/skills',
    conditional: 'a GEMINI.md in the folder that it concerns',
  },
};
