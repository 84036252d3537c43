import type { InstructionGroup, InstructionRules } from '../../schemas/instructions';

type Treatment = Omit<InstructionGroup, 'id' | 'places' | 'files'>;

// The depth of imports is not documented.
const imports: Treatment = { load: 'always', importHops: 5 };
const scoped: Treatment = {
  load: 'always',
  frontMatter: [
    { key: 'applyTo', equals: '**', load: 'always' },
    { key: 'applyTo', load: 'conditional' },
  ],
};
const rules: Treatment = { load: 'always', frontMatter: [{ key: 'paths', load: 'conditional' }] };
const skills: Treatment = { load: 'on-demand', announces: ['name', 'description'] };

const skillFiles = ['.github', '.claude', '.agents'].map((dir) => `${dir}/skills/*/SKILL.md`);

export const copilotInstructions: InstructionRules = {
  userFolder: { override: 'COPILOT_HOME', default: '.copilot' },
  settings: [],
  sameTextOnce: true,
  groups: [
    { id: 'user', places: ['user'], files: ['copilot-instructions.md'], load: 'always' },
    {
      id: 'user-scoped',
      places: ['user'],
      files: ['instructions/**/*.instructions.md'],
      ...scoped,
    },
    { id: 'user-skills', places: ['user'], files: ['skills/*/SKILL.md'], ...skills },
    {
      id: 'project',
      places: ['root-down'],
      files: ['.github/copilot-instructions.md', 'AGENTS.md', 'CLAUDE.md'],
      ...imports,
    },
    { id: 'gemini', places: ['root-down'], files: ['GEMINI.md'], load: 'always' },
    {
      id: 'nested',
      places: ['below'],
      files: ['AGENTS.md', 'CLAUDE.md', 'GEMINI.md'],
      load: 'conditional',
    },
    {
      id: 'scoped',
      places: ['root-down'],
      files: ['.github/instructions/**/*.instructions.md'],
      ...scoped,
    },
    { id: 'rules', places: ['root'], files: ['.claude/rules/*.md'], ...rules },
    { id: 'skills', places: ['root'], files: skillFiles, ...skills },
  ],
  alternatives: {
    skillFolder: '.github/skills',
    conditional: 'instructions with "applyTo" (.github/instructions/NAME.instructions.md)',
  },
};
