import type { InstructionRules, Loading } from '../../schemas/instructions';

// As the CLI loads them: it ignores `paths` and nested files, and announces a skill by name alone.

const rules = { load: 'always', sameNameOnce: true } as const;
const skills: Loading = { load: 'on-demand', announces: ['name'] };
const within = (folder: string): string[] => [`${folder}/*.md`, `${folder}/*.txt`];

export const clineInstructions: InstructionRules = {
  userFolder: { override: 'CLINE_DIR', default: '.cline' },
  settings: [],
  groups: [
    { id: 'project', places: ['root'], files: ['AGENTS.md', '.clinerules'], load: 'always' },
    { id: 'user', places: ['home'], files: ['.agents/AGENTS.md'], load: 'always' },
    {
      id: 'rules',
      places: ['root'],
      files: ['.clinerules', '.cline/rules'].flatMap(within),
      ...rules,
    },
    { id: 'user-rules', places: ['user'], files: within('rules'), ...rules },
    { id: 'documents', places: ['home'], files: within('Documents/Cline/Rules'), ...rules },
    {
      id: 'skills',
      places: ['root'],
      files: ['.cline', '.clinerules', '.agents'].map((folder) => `${folder}/skills/*/SKILL.md`),
      ...skills,
    },
    { id: 'user-skills', places: ['user'], files: ['skills/*/SKILL.md'], ...skills },
    { id: 'shared-skills', places: ['home'], files: ['.agents/skills/*/SKILL.md'], ...skills },
  ],
  alternatives: { skillFolder: '.cline/skills', conditional: null },
};
