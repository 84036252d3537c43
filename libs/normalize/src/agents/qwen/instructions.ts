import type { InstructionRules, Loading } from '../../schemas/instructions';

const imports = { load: 'always', importHops: 5 } as const;
const context = { files: ['QWEN.md', 'AGENTS.md'], filesSetting: 'context.fileName', ...imports };
const rules = { load: 'always', frontMatter: [{ key: 'paths', load: 'conditional' }] } as const;
const skills: Loading = { load: 'on-demand', announces: ['name', 'description'] };

export const qwenInstructions: InstructionRules = {
  userFolder: { override: 'QWEN_HOME', default: '.qwen' },
  settings: [
    { place: 'user', file: 'settings.json' },
    { place: 'root-down', file: '.qwen/settings.json' },
  ],
  groups: [
    { id: 'user', places: ['user'], ...context },
    { id: 'user-rules', places: ['user'], files: ['rules/**/*.md'], ...rules },
    { id: 'user-skills', places: ['user'], files: ['skills/*/SKILL.md'], ...skills },
    { id: 'project', places: ['root-down'], ...context },
    {
      id: 'personal',
      places: ['root'],
      files: ['.qwen/QWEN.local.md'],
      personalFiles: ['QWEN.local.md'],
      ...imports,
    },
    { id: 'rules', places: ['root'], files: ['.qwen/rules/**/*.md'], ...rules },
    { id: 'skills', places: ['root'], files: ['.qwen/skills/*/SKILL.md'], ...skills },
    {
      id: 'shared-skills',
      places: ['home', 'root'],
      files: ['.agents/skills/*/SKILL.md'],
      ...skills,
    },
  ],
  alternatives: {
    skillFolder: '.qwen/skills',
    conditional: 'a rule with "paths" (.qwen/rules/NAME.md)',
  },
};
