import type { InstructionRules } from '../../schemas/instructions';

const SKILL_FOLDERS = ['.cursor', '.agents', '.claude', '.codex'];

export const cursorInstructions: InstructionRules = {
  userFolder: { override: null, default: '.cursor' },
  settings: [],
  groups: [
    { id: 'project', places: ['root'], files: ['AGENTS.md', '.cursorrules'], load: 'always' },
    {
      id: 'rules',
      places: ['root'],
      files: ['.cursor/rules/**/*.mdc'],
      load: 'on-demand',
      frontMatter: [
        { key: 'alwaysApply', equals: 'true', load: 'always' },
        { key: 'globs', load: 'conditional' },
        { key: 'description', load: 'on-demand', announces: ['description'] },
      ],
    },
    { id: 'nested', places: ['below'], files: ['AGENTS.md'], load: 'conditional' },
    {
      id: 'skills',
      places: ['home', 'root'],
      files: SKILL_FOLDERS.map((folder) => `${folder}/skills/*/SKILL.md`),
      load: 'on-demand',
      announces: ['name', 'description'],
    },
  ],
  alternatives: {
    skillFolder: '.cursor/skills',
    conditional: 'a rule with "globs" and no "alwaysApply" (.cursor/rules/NAME.mdc)',
  },
};
